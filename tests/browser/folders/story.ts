import { expect, expectOpen } from "../support/fixtures.ts";
import { cellOf } from "../support/grid.ts";

export const FOES = "id,hp,attack\r\nrat,5,1\r\nbat,3,2\r\norc,20,6\r\n";

export async function expectCell(page, row, column, text) {
  await expect(async () => {
    await expect(await cellOf(page, row, column)).toHaveText(text, { timeout: 500 });
  }).toPass();
}

export function alertOf(page, text) {
  return page.getByRole("alert").filter({ hasText: text });
}

export function saveButton(page) {
  return page.getByRole("button", { name: "Save", exact: true });
}

export async function save(page) {
  await saveButton(page).click();
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
}

export async function reload(page) {
  await page.reload();
  await expectOpen(page);
}

/** Chooses from the menu on the open folder's name. */
export async function chooseFromFolderMenu(page, name) {
  await page.getByRole("banner").getByRole("button").first().click();
  await page.getByRole("menuitem", { name }).click();
}

/** The drafts that the browser has stored, after replacing the text of each if one is given. */
export function storedDrafts(page, replacement) {
  return page.evaluate(async (text) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("balance-drafts"));
    const drafts = database.transaction("drafts", "readwrite").objectStore("drafts");
    if (text) for (const key of await done(drafts.getAllKeys())) drafts.put(text, key);
    return done(drafts.getAll());
  }, replacement);
}
