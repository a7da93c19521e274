import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { holdUpText, watchHoldUps } from "./hold-ups.ts";

const WORDS = ["ash", "iron", "Frost", "void", "sun", "moss", "bone", "storm", "Élan"];
const SLOTS = 50;
const NAMING_COLUMNS = 4;
const SHAPES = (process.env.SHAPES ?? "10000x12,100000x12,500000x12,1000x300").split(",");

/** Loot with text keys, a reference and a computed column. Family and slot make a pivot. */
function lootOf(rows, stats) {
  let state = 7;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const word = () => WORDS[below(WORDS.length)];
  const list = (length, item) => Array.from({ length }, (_, index) => item(index));
  const families = rows / SLOTS;
  const line = (row) => [
    `f${row % families},s${Math.floor(row / families)},it_${row},${word()} ${word()} ${below(90_000)}`,
    ...list(stats, (stat) => (stat % 2 ? (below(9000) / 100).toFixed(2) : below(5000))),
  ];
  const columns = { family: { ref: "families" }, worth: { formula: "n0 * n1" } };
  return {
    "items.csv": [
      `family,slot,sku,title,${list(stats, (stat) => `n${stat}`).join()}`,
      ...list(rows, line),
    ].join("\n"),
    "families.csv": ["id", ...list(families, (family) => `f${family}`)].join("\n"),
    "workbench.json": JSON.stringify({ version: 1, tables: { items: { key: "sku", columns } } }),
  };
}

/** For each gesture, the longest that the page was held up, from its key until all was quiet. */
async function timeGestures(page, rows, folder) {
  const times = {};
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const type = (text) => page.keyboard.insertText(text);
  const settle = () => page.evaluate(() => window.longestHoldUp());
  const find = (text) => press("Control+k").then(() => type(text));
  const goTo = (text) => find(text).then(() => press("Enter"));
  const time = async (name, act = () => press("Enter")) => {
    await settle();
    await act();
    times[name] = await settle();
  };
  const undo = () => press("Control+z").then(settle);
  const timeKey = (name, key) => time(name, () => press(key));

  await goTo("column n2");
  await press("ArrowDown", "Control+ArrowUp", "7");
  await time("the first edit");
  await press("Control+Space");
  await timeKey("clearing a column", "Delete");
  const changes = page.locator("[aria-label=Drawer] button", { hasText: "Changes" });
  await time("opening Changes", async () => {
    await changes.dispatchEvent("click");
    await page.getByText(/^and [\d,]+ more changes/).waitFor();
  });
  await changes.dispatchEvent("click");
  await timeKey("undoing the clearing", "Control+z");
  await undo();

  await goTo("column title");
  await find("Sort ascending");
  await time("sorting by text");
  await press("Control+Shift+L");
  await page.getByLabel("Condition").fill("frost");
  await time("filtering by text");
  await goTo("Clear sorts");
  await timeKey("selecting all, with its figures", "Control+a");

  await goTo(`row ${rows / 10}`);
  await press("Home", "Tab", "Tab", "Tab", "Control+Shift+ArrowUp", "Shift+End", "Shift+ArrowLeft");
  await timeKey("copying a tenth of the rows", "Control+c");
  await press("Control+End", "Home", "Tab", "Tab", "Tab");
  await timeKey("pasting them past the end", "Control+v");
  await timeKey("undoing that", "Control+z");

  await goTo("column n0");
  await type("*1.1");
  await time("multiplying a column");
  await timeKey("filling it down", "Control+d");
  await undo();
  await undo();
  await press("Control+Home", "Control+h");
  await time("finding what is not there", () => type("98765"));
  await page.getByRole("textbox", { name: "Find" }).fill("frost");
  await page.getByLabel("Replace with").fill("ice");
  await time("replacing all", () => page.getByRole("button", { name: "Replace all" }).click());
  await page.getByRole("button", { name: "Close find" }).click();
  await undo();

  await goTo(`row ${rows / 2}`);
  await press("Control+Shift+ArrowUp");
  await timeKey("deleting half the rows", "Control+Alt+-");
  await undo();

  await goTo("column n2");
  await press("ArrowDown", "Control+ArrowUp");
  await type("8");
  await press("Enter");
  await time("a change on disk under an edit", async () => {
    folder.write("items.csv", folder.text("items.csv").replace(",it_5,", ",it_5,new "));
    await page.getByText("items.csv changed on disk.").waitFor();
  });
  await press("Control+Space", "Delete");
  await time("saving a cleared column", async () => {
    await press("Control+s");
    await page.getByText("Saved items.csv.").waitFor();
  });
  await goTo("Pivot");
  await page.getByText(`by ${Math.min(SLOTS, rows / SLOTS)} columns`).waitFor();
  await time("pivoting");
  return times;
}

async function measure(browser, rows, stats) {
  const folder = await new ServedFolder({ files: lootOf(rows, stats) }).start();
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  try {
    await page.addInitScript(watchHoldUps);
    await page.goto(`${folder.url}#table=items`);
    await page.locator("[aria-label=Table] [aria-label^='Fill the window']").click();
    await page.getByRole("gridcell").first().click();
    return await timeGestures(page, rows, folder);
  } finally {
    await page.close();
    await folder.remove();
  }
}

export default async function () {
  const browser = await chromium.launch(launchOptions());
  try {
    const results = [];
    for (const shape of SHAPES) {
      const [rows, columns] = shape.split("x").map(Number);
      results.push(await measure(browser, rows, columns - NAMING_COLUMNS));
    }
    console.log(`  The longest hold-up on ${SHAPES.join(", ").replaceAll("x", " × ")}`);
    for (const name of Object.keys(results[0]))
      console.log(`  ${name}: ${results.map((times) => holdUpText(times[name])).join(", ")}`);
  } finally {
    await browser.close();
  }
}
