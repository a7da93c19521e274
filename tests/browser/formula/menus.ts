/** Picks an item of the New menu, and gives the dialog that it opens. */
export async function chooseNew(page, item) {
  await page.getByRole("button", { name: "New", exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
  return page.getByRole("dialog");
}
