import { expect, expectAccessible, expectOpen, test } from "../support/fixtures.ts";
import { setCell } from "../support/grid.ts";
import { alertOf, chooseFromFolderMenu, expectCell, FOES, storedDrafts } from "./story.ts";

const files = { "foes.csv": FOES };

test("a double click settles one conflict, and that can be undone", async ({ page, open }) => {
  const folder = await open({ files });
  for (const row of ["rat", "bat", "orc"]) await setCell(page, row, "hp", 77);
  folder.write("foes.csv", "id,hp,attack\r\nrat,8,1\r\nbat,9,2\r\n");
  await expect(alertOf(page, "3 conflicts")).toBeVisible();
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await page.getByRole("button", { name: "Take theirs" }).first().dblclick();
  await expect(page.getByRole("dialog", { name: "2 conflicts" })).toBeVisible();
  await page.getByRole("button", { name: "Undo last choice" }).click();
  await expect(page.getByRole("dialog", { name: "3 conflicts" })).toBeVisible();
  await page.getByRole("button", { name: "Keep all of yours" }).click();
  await expectCell(page, "orc", "hp", "77");
  await page.keyboard.press("Control+z");
  await expect(alertOf(page, "3 conflicts")).toBeVisible();
});

test("two tabs' drafts are asked to persist, and clash as unsaved edits", async ({
  page,
  context,
  open,
}) => {
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const folder = await open({ files });
  const other = await context.newPage();
  await other.goto(folder.url);
  await expectOpen(other);
  await setCell(page, "rat", "hp", 6);
  await setCell(other, "rat", "hp", 7);
  await expect.poll(() => storedDrafts(page)).toHaveLength(2);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await other.close();
  await page.reload();
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("another unsaved edit");
  await expectAccessible(page);
});

test("a dropped file's edits stay away from another game's file of that name", async ({
  page,
  open,
}) => {
  await open({ files: { "pets.csv": "id,hp\ncat,9\n" } });
  async function choose(text) {
    const chooser = page.waitForEvent("filechooser");
    await chooseFromFolderMenu(page, "Open files or a zip");
    await (
      await chooser
    ).setFiles({ name: "enemies.csv", mimeType: "", buffer: Buffer.from(text) });
  }
  await choose(FOES);
  await setCell(page, "rat", "hp", 6);
  await choose("id,hp,attack\nrat,5,1\ndragon,300,40\n");
  await expectCell(page, "dragon", "hp", "300");
  await expectCell(page, "rat", "hp", "5");
  await choose(FOES.replace("orc,20", "orc,25"));
  await expectCell(page, "orc", "hp", "25");
  await expectCell(page, "rat", "hp", "6");
});
