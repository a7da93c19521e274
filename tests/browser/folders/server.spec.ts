import { chmodSync } from "node:fs";
import { expect, expectAccessible, expectOpen, test } from "../support/fixtures.ts";
import { setCell } from "../support/grid.ts";
import { alertOf, expectCell, FOES, reload, save, saveButton, storedDrafts } from "./story.ts";

const files = { "foes.csv": FOES };
const LOST = /net::ERR_|status of (401|410)/;

test("an outside change shows at once, and edits and undo follow their rows", async ({
  page,
  open,
}) => {
  const folder = await open({ files });
  await setCell(page, "rat", "hp", 6);
  const theirs = "id,hp,attack\r\norc,25,6\r\nrat,5,4\r\n";
  folder.write("foes.csv", theirs);
  folder.write("more/spells.csv", "id,mana\nfire,3\n");
  await expectCell(page, "orc", "hp", "25");
  await expect(page.getByText("spells", { exact: true })).toBeVisible();
  await save(page);
  expect(folder.text("foes.csv")).toBe(theirs.replace("rat,5", "rat,6"));

  await page.keyboard.press("Control+z");
  await save(page);
  expect(folder.text("foes.csv")).toBe(theirs);
  expect(folder.exists("workbench.json")).toBe(false);
});

test("conflicts show both values, outlast a reload and go either way", async ({ page, open }) => {
  const folder = await open({ files });
  for (const row of ["rat", "bat", "orc"]) await setCell(page, row, "hp", 77);
  folder.write("foes.csv", "id,hp,attack\r\nrat,8,1\r\nbat,9,2\r\n");
  await expect(alertOf(page, "3 conflicts")).toBeVisible();
  await reload(page);
  await page.getByRole("button", { name: "Review", exact: true }).click();
  const rowOf = (name) => page.getByRole("dialog").getByRole("row", { name });
  await expect(rowOf(/rat/).getByRole("cell")).toContainText(["5", "77", "8"]);
  await expect(rowOf(/orc/)).toContainText("its row is gone");
  await expectAccessible(page);

  await rowOf(/rat/).getByRole("button", { name: "Keep yours" }).click();
  await rowOf(/bat/).getByRole("button", { name: "Take theirs" }).click();
  await rowOf(/orc/).getByRole("button", { name: "Discard yours" }).click();
  await save(page);
  expect(folder.text("foes.csv")).toBe("id,hp,attack\r\nrat,77,1\r\nbat,9,2\r\n");
});

test("unsaved edits survive a reload, and a crash", async ({ page, context, open }) => {
  const folder = await open({ files });
  await setCell(page, "rat", "hp", 6);
  await reload(page);
  await expectCell(page, "rat", "hp", "6");

  await setCell(page, "bat", "hp", 4444);
  await expect.poll(() => storedDrafts(page)).toEqual([expect.stringContaining('"4444"')]);
  const browser = await context.newCDPSession(page);
  browser.send("Page.crash").catch(() => undefined);
  await page.waitForEvent("crash");
  const next = await context.newPage();
  await next.goto(folder.url);
  await save(next);
  expect(folder.text("foes.csv")).toBe(FOES.replace("rat,5", "rat,6").replace("bat,3", "bat,4444"));
  await expect.poll(() => storedDrafts(next)).toEqual([]);
});

test("two tabs keep their own edits, and both are saved", async ({ page, context, open }) => {
  const folder = await open({ files });
  await setCell(page, "rat", "hp", 6);
  const other = await context.newPage();
  await other.goto(folder.url);
  await setCell(other, "bat", "hp", 4);
  await save(other);
  expect(folder.text("foes.csv")).toBe(FOES.replace("bat,3", "bat,4"));

  await reload(page);
  await save(page);
  expect(folder.text("foes.csv")).toBe(FOES.replace("bat,3", "bat,4").replace("rat,5", "rat,6"));
  await expectCell(other, "rat", "hp", "6");
});

test("a failed save writes nothing, and keeps every edit", async ({ page, open }) => {
  const folder = await open({ files: { ...files, "pets.csv": "id,hp\ncat,9\n" } });
  await setCell(page, "rat", "hp", 6);
  await page.goto(`${folder.plainUrl}#table=pets`);
  await setCell(page, "cat", "hp", 7);
  chmodSync(folder.path("foes.csv"), 0o444);
  await saveButton(page).click();
  const failure = alertOf(page, "foes.csv: not saved, because it is read-only");
  await expect(failure).toContainText("Nothing was saved");
  await expect(page.getByRole("button", { name: "2 changes" })).toBeVisible();
  expect([folder.text("foes.csv"), folder.text("pets.csv")]).toEqual([FOES, "id,hp\ncat,9\n"]);

  chmodSync(folder.path("foes.csv"), 0o644);
  await save(page);
  await expect(failure).toBeHidden();
  expect(folder.text("foes.csv")).toContain("rat,6");
});

test("edits wait out a lost server, and never reach another folder on its port", async ({
  page,
  open,
  serve,
  allowErrors,
}) => {
  allowErrors(LOST);
  const [folder, stranger] = await Promise.all([open({ files }), serve({ files })]);
  await setCell(page, "rat", "hp", 6);
  await Promise.all([folder.stop(), stranger.stop()]);
  await saveButton(page).click();
  await expect(alertOf(page, "the server does not answer")).toBeVisible();
  await expect(alertOf(page, "The server has stopped")).toBeVisible();

  await stranger.start(new URL(folder.url).port);
  await saveButton(page).click();
  await expect(alertOf(page, "the server now shows another folder")).toBeVisible();
  await page.getByRole("button", { name: "Open the other folder" }).click();
  await expect(alertOf(page, "this browser does not have its key")).toBeVisible();
  await expect(page.getByText("Opening the project")).toBeHidden();
  await page.goto(stranger.url);
  await expectCell(page, "rat", "hp", "5");
  await stranger.stop();
  expect(stranger.text("foes.csv")).toBe(FOES);

  await folder.start();
  await reload(page);
  await save(page);
  expect(folder.text("foes.csv")).toContain("rat,6");
});

test("the key leaves the address, and seven pages at the plain one can save", async ({
  page,
  context,
  open,
}) => {
  test.slow();
  const folder = await open({ files });
  expect(page.url()).not.toContain("key");
  expect(await context.cookies()).toEqual([]);
  for (let count = 1; count < 7; count++) {
    const other = await context.newPage();
    await other.goto(folder.plainUrl);
    await expectOpen(other);
  }
  await setCell(page, "rat", "hp", 6);
  await save(page);
  expect(folder.text("foes.csv")).toContain("rat,6");
});

test("a draft from a newer version is kept until it is discarded", async ({
  page,
  context,
  open,
}) => {
  const folder = await open({ files });
  await setCell(page, "rat", "hp", 6);
  await expect.poll(() => storedDrafts(page)).toHaveLength(1);
  await storedDrafts(page, '{"version":99}');
  await page.close();
  const next = await context.newPage();
  await next.goto(folder.url);
  await expectOpen(next);
  await reload(next);
  await expect(alertOf(next, "A newer version")).toBeVisible();
  await next.getByRole("button", { name: "Discard them" }).click();
  await expect.poll(() => storedDrafts(next)).toEqual([]);
});
