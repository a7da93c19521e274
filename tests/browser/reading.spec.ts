import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { gridOf, setCell } from "./support/grid.ts";

const panelOf = (page) => page.getByRole("dialog", { name: "How this file is read" });
const cell = (page, name) => gridOf(page).getByText(name, { exact: true });

async function savedTables(page, folder) {
  await page.keyboard.press("Control+s");
  await expect.poll(() => folder.exists("workbench.json")).toBe(true);
  return JSON.parse(folder.text("workbench.json")).tables;
}

test("a designer says what quotes and a trailing // mean", async ({ page, open }) => {
  const text = 'id,name,cost,note\n1,"Big,5,slow // old\n2,axe,6,fine\n3,nail 2",7,weak\n';
  const folder = await open({ files: { "items.csv": text } });
  const panel = panelOf(page);

  await page.getByRole("button", { name: "Choose how it is read" }).click();
  await expect(panel).toContainText("runs on to line 4");
  await panel.getByLabel("Quotes inside a cell").selectOption({ label: "Ordinary characters" });
  await expect(panel).toContainText("Line 2 may end in a comment");
  await panel.getByLabel("// or # after a row").selectOption({ label: "A comment" });
  await expect(cell(page, "slow")).toBeVisible();
  expect((await savedTables(page, folder)).items).toMatchObject({
    quotes: "none",
    trailingComments: true,
  });
});

test("a designer chooses an encoding, settles a warning and overrules the header", async ({
  page,
  open,
}) => {
  const bytes = Buffer.from(
    "id;speed;hp\nboss;fast;lots\nl\xe9zard;1,2;3\nrat;3,4;4\nbat;5,6;5\n",
    "latin1",
  );
  const folder = await open({ files: { "foes.csv": bytes } });
  const panel = panelOf(page);

  await page.getByRole("button", { name: "Choose how it is read" }).click();
  await expect(panel).toContainText("line 3: the file is not UTF-8");
  await panel.getByLabel("Encoding").selectOption({ label: "Western (windows-1252): lézard" });
  await expect(cell(page, "lézard")).toBeVisible();

  await expect(panel).toContainText("could be a decimal or a list");
  await expectAccessible(page);
  await panel.getByRole("button", { name: "Numbers" }).click();
  await expect(panel).not.toContainText("could be a decimal or a list");

  await expect(cell(page, "boss")).toBeHidden();
  await panel.getByLabel("Data from line").fill("4");
  await page.keyboard.press("Enter");
  await expect(cell(page, "lézard")).toBeHidden();
  await expect(panel.getByLabel("Data from line")).toHaveAttribute("placeholder", "Detect");
  await panel.getByLabel("Data from line").fill("");
  await page.keyboard.press("Enter");
  await panel.getByRole("button", { name: "It is data" }).click();
  await expect(cell(page, "boss")).toBeVisible();

  expect(await savedTables(page, folder)).toEqual({
    foes: {
      file: "foes.csv",
      encoding: "windows-1252",
      dataLine: 2,
      columns: { speed: { type: "number" } },
    },
  });
  expect(folder.bytes("foes.csv")).toEqual(bytes);
});

test("a nested array opens as a long table, whose cells and rows are edited in place", async ({
  page,
  open,
}) => {
  const curve = Array.from({ length: 30 }, (_, level) => 700 + level);
  const text = JSON.stringify([null, { id: 1, name: "Knight", params: [curve] }]);
  const folder = await open({ files: { "Classes.json": text } });

  await page.getByRole("button", { name: "Read as JSON" }).click();
  await panelOf(page).getByRole("button", { name: "params" }).click();
  await setCell(page, 3, "value", 55);
  await cell(page, "700").click();
  await page.keyboard.press("Control+k");
  await page.keyboard.insertText("Delete row");
  await page.keyboard.press("Enter");
  await expect(cell(page, "700")).toBeHidden();

  expect(await savedTables(page, folder)).toEqual({
    Classes: { file: "Classes.json" },
    Classes_params: { file: "Classes.json", part: "params" },
  });
  expect(folder.text("Classes.json")).toBe(text.replace("702", "55").replace("700,", ""));
});

test("a folder of entity files becomes one table", async ({ page, open }) => {
  const files = {
    "foes/bat.json": '{ "hp": 41 }\n',
    "foes/imp.json": '{ "hp": 92, "speed": 1.0 }\n',
  };
  const folder = await open({ files });

  await page.getByRole("button", { name: "Read as JSON" }).click();
  await page.getByRole("button", { name: "Make one table of the 2 files" }).click();
  await expect(page.getByRole("dialog")).toContainText("2 rows and 3 columns: file, hp, speed.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Make table" }).click();
  await setCell(page, "imp", "hp", 70);

  expect(await savedTables(page, folder)).toEqual({ foes: { file: "foes/*.json" } });
  expect(folder.text("foes/imp.json")).toBe('{ "hp": 70, "speed": 1.0 }\n');
  expect(folder.text("foes/bat.json")).toBe(files["foes/bat.json"]);
});

test("a file in a multi-byte encoding is saved in it", async ({ page, open }) => {
  const inGbk = (hp) => Buffer.from(`id,hp\n\xc1\xfa,${hp}\n`, "latin1");
  const config = JSON.stringify({
    version: 1,
    tables: { foes: { file: "foes.csv", encoding: "gbk" } },
  });
  const encoder = page.waitForEvent("requestfinished", (request) =>
    request.url().includes("multi-byte"),
  );
  const folder = await open({ files: { "foes.csv": inGbk(41), "workbench.json": config } });
  await expect(cell(page, "龙")).toBeVisible();
  await encoder;

  await setCell(page, 1, "hp", 70);
  await page.keyboard.press("Control+s");
  await expect.poll(() => folder.bytes("foes.csv")).toEqual(inGbk(70));
});

test("a folder with a glob opens as its table, and a save says that it holds a typo", async ({
  page,
  open,
}) => {
  const config = JSON.stringify({ version: 1, tables: { foes: { file: "foes/*.json" } } });
  const foes = { "foes/bat.json": '{ "hp": 41 }', "foes/imp.json": '{ "hp": 92 }' };
  await open({ files: { ...foes, "workbench.json": config } });
  await setCell(page, "imp", "hp", "12o");
  await page.keyboard.press("Control+s");
  await expect(page.getByText("What was saved has 1 problem: see Problems.")).toBeVisible();
});
