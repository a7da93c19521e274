import { readFileSync } from "node:fs";
import { chooseFromFolderMenu } from "../folders/story.ts";
import { expect, expectAccessible, expectOpen, test as base } from "../support/fixtures.ts";
import { cellOf, setCell } from "../support/grid.ts";
import { bannerOf, floorOf, linkFrom, quietSample, withReader } from "./story.ts";

const test = base.extend(withReader);
const FLOOR = "table=floorKnobs&view=floor&seed=vault&tier=3&depth=2";
const KNOBS = "dungeon/floors/floorKnobs.csv";
const SIZES = "dungeon/floors/floorSizes.csv";

async function shareEditedFloor(page, open, options) {
  const folder = await open({ address: FLOOR, ...quietSample() });
  await setCell(page, "maxRoomSize", "easiest", 13);
  await expect(page.getByRole("button", { name: "1 change" })).toBeVisible();
  return { folder, url: await linkFrom(page, options) };
}

const onSite = (url, site) => site + new URL(url).hash;

test("on the same data a link shows the sender's floor, until the reader changes the seed", async ({
  page,
  open,
  reader,
}) => {
  const { folder, url } = await shareEditedFloor(page, open);
  const saved = folder.text(KNOBS);
  expect(url.length).toBeLessThan(2000);
  await reader.goto(folder.url);
  await reader.goto(url);
  const banner = bannerOf(reader);
  await expect(banner).toContainText("Reproduced exactly.");
  await expect(reader).toHaveURL(/#table=floorKnobs&view=floor&seed=vault&tier=3&depth=2&link=/);
  await expect.poll(() => floorOf(reader)).toBe(await floorOf(page));
  await expectAccessible(reader);

  await reader.getByLabel("Seed", { exact: true }).fill("other");
  await expect(banner).toContainText("Not the sender’s floor. You have changed the seed.");
  await reader.reload();
  await banner.getByRole("button", { name: "Back to the link" }).click();
  await expect(banner).toContainText("Reproduced exactly.");

  folder.write(SIZES, folder.text(SIZES).replace(/\d+(?=\s*$)/, "99"));
  await expect(banner).toContainText("Your data differs in floorSizes.");
  await banner.getByRole("button", { name: "Accept" }).click();
  await expect(banner).toBeHidden();
  await expect(await cellOf(reader, "maxRoomSize", "easiest")).toHaveText(/13/);
  expect(folder.text(KNOBS)).toBe(saved);
});

test("on other data the reader is told that it is another floor, and why", async ({
  page,
  open,
  serve,
  reader,
}) => {
  const { folder, url } = await shareEditedFloor(page, open);
  const sizes = folder.text(SIZES).replaceAll(/\b\d\d\b(?=,|\r?$)/gm, (size) => Number(size) + 8);
  const other = await serve(quietSample({ [SIZES]: sizes }));
  await reader.goto(other.url);
  await expectOpen(reader);
  await chooseFromFolderMenu(reader, "Open a link");
  await reader.getByRole("textbox", { name: "Link" }).fill(`Have a look: ${url}.`);
  await reader.keyboard.press("Enter");
  await expect(bannerOf(reader)).toContainText(
    "Not the sender’s floor. Your data differs in floorSizes.",
  );
});

test("pasted over unsaved work, a link neither shows it nor touches it", async ({
  page,
  open,
  reader,
}) => {
  const { folder, url } = await shareEditedFloor(page, open);
  await reader.goto(`${folder.url}#table=floorKnobs`);
  await expectOpen(reader);
  await setCell(reader, "minRoomSize", "easiest", 3);
  await reader.goto(url);
  const banner = bannerOf(reader);
  await expect(banner).toContainText("Reproduced exactly.");
  await expect.poll(() => floorOf(reader)).toBe(await floorOf(page));

  await setCell(reader, "minRoomSize", "easiest", 4);
  await expect(banner.getByRole("radio", { name: "Mine" })).toBeChecked();
  await expect(banner).toContainText("Your data differs in floorKnobs.");
  await reader.goto(url);
  await expect(banner).toContainText("Reproduced exactly.");
  await banner.getByRole("button", { name: "Drop" }).click();
  await expect(reader).not.toHaveURL(/link=/);
  await expect(await cellOf(reader, "minRoomSize", "easiest")).toHaveAttribute("data-saved");
  await expect(reader.getByRole("button", { name: "1 change" })).toBeVisible();
  await reader.getByRole("button", { name: "Undo" }).click({ clickCount: 2 });
  await expect(reader.getByRole("button", { name: "No changes" })).toBeVisible();
});

test("a self-contained link works without the project, from its address and its file", async ({
  page,
  open,
  serve,
  reader,
}) => {
  const { url } = await shareEditedFloor(page, open, { isSelfContained: true, staysOpen: true });
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(KNOBS);
  await expect(dialog).not.toContainText("enemies.csv");
  await expect(dialog).toContainText(`${url.length.toLocaleString("en")} characters`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("button", { name: "Download as a file" }).click(),
  ]);
  await page.keyboard.press("Escape");

  const stranger = await serve({ files: { "foes.csv": "id,hp\nrat,5\n" } });
  await reader.goto(onSite(url, stranger.url));
  const banner = bannerOf(reader);
  await expect(banner).toContainText("Reproduced exactly.");
  await expect.poll(() => floorOf(reader)).toBe(await floorOf(page));
  await banner.getByRole("button", { name: "Drop" }).click();
  await setCell(reader, "rat", "hp", 6);

  const [chooser] = await Promise.all([
    reader.waitForEvent("filechooser"),
    chooseFromFolderMenu(reader, "Open files or a zip"),
  ]);
  const buffer = readFileSync(await file.path());
  await chooser.setFiles({ name: file.suggestedFilename(), mimeType: "text/html", buffer });
  await expect(banner).toContainText("Not the sender’s floor.");
  await banner.getByRole("button", { name: "Open the link’s tables" }).click();
  await expect(banner).toContainText("Reproduced exactly.");
  await banner.getByRole("button", { name: "Drop" }).click();
  await expect(await cellOf(reader, "rat", "hp")).toHaveText(/6/);
  expect(stranger.exists("workbench.json")).toBe(false);
});

test("charts of a study are reproduced with the link's edits", async ({ page, open, reader }) => {
  const studies = { few: { run: "playtest", seeds: 10 } };
  const charts = [{ title: "Turns", of: "few", kind: "histogram", x: "turns" }];
  const folder = await open({
    address: "table=enemies&view=curves",
    ...quietSample({}, { studies, charts }),
  });
  await setCell(page, 1, "hp", 31);
  await expect(page.getByRole("button", { name: "1 change" })).toBeVisible();
  await reader.goto(folder.url);
  await reader.goto(await linkFrom(page));
  await expect(bannerOf(reader)).toContainText("Reproduced exactly.");
});

test("a cut, damaged, oversized or newer link says what is wrong", async ({ page, open }) => {
  const folder = await open({ address: "view=floor", ...quietSample() });
  const url = await linkFrom(page);
  const damaged = url.replace(/(link=1\..{20})./, (_, start) => `${start}aa`);
  const cases = [
    [url.slice(0, -30), "cut short"],
    [damaged, "damaged"],
    [url.replace("link=1.", "link=2."), "newer workbench"],
    [`${folder.plainUrl}#link=1.${"a".repeat(1_000_000)}`, "the limit"],
  ];
  for (const [address, message] of cases) {
    await page.goto(address);
    await expect(bannerOf(page).getByRole("alert")).toContainText(message);
  }
  await bannerOf(page).getByRole("button", { name: "Close" }).click();
  await expect(bannerOf(page)).toBeHidden();
});

test("a link waits while no folder can be opened", async ({ page, open, context, allowErrors }) => {
  allowErrors(/status of 40[13]/);
  const folder = await open({ ...quietSample(), address: "table=tiers" });
  await setCell(page, 2, "floorXp", 250);
  const url = await linkFrom(page);
  // Without the server's key, the next tab is refused the folder.
  await page.evaluate(() => localStorage.clear());
  const keyless = await context.newPage();
  await keyless.goto(url);
  await expect(bannerOf(keyless)).toHaveText("Open a folder to see this link.");

  await (await context.newPage()).goto(folder.url);
  await keyless.getByRole("button", { name: "Try again" }).click();
  await expect(bannerOf(keyless)).toContainText("The link has 1 edit");
});
