import { expect, test } from "../support/fixtures.ts";
import { cellOf } from "../support/grid.ts";
import { enter, expectColumn, expectSaved, fromMenu, heading, press } from "./armoury.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const PRICES = "id;Tempo;Preis\na;1,50;1.200\nb;0,75;950\n";
const RATES = "level,rate\n1,1\n2,1\n3,1\n";

test("the editor shows what it will write, and asks about two meanings", async ({ page, open }) => {
  const folder = await open({ files: { "prices.csv": PRICES } });
  await (await cellOf(page, "a", "Preis")).click();
  await page.keyboard.type("1300");
  await expect(page.getByText("1.200 → 1.300")).toBeVisible();
  await press(page, "Enter", "ArrowUp", "Control+c", "ArrowDown", "Control+v", "ArrowLeft");
  await enter(page, "1.125");
  await expect(page.getByRole("option")).toHaveText(["1125", "1,125"]);
  await press(page, "ArrowDown", "ArrowDown", "Enter");
  await expectSaved(page, folder, "prices.csv", "id;Tempo;Preis\na;1,50;1.300\nb;1,125;1.300\n");
});

test("a paste with two meanings waits for an answer", async ({ page, open }) => {
  await open({ files: { "rates.csv": RATES } });
  await (await cellOf(page, 1, "rate")).click();
  await page.evaluate(() => navigator.clipboard.writeText("1,125\n1,250"));
  await press(page, "Control+v");
  await page.getByRole("button", { name: "Paste as 1.125" }).click();
  await expectColumn(page, "rate", [1.125, 1.25, 1]);
});

test("driving whole numbers by fractions asks whether to round", async ({ page, open }) => {
  await open({ files: { "rates.csv": RATES } });
  await fromMenu(heading(page, "rate"), "Drive by a formula…");
  await page.getByRole("textbox", { name: "Formula" }).fill("1 + 0.05 * level");
  await expect(page.getByRole("button", { name: "Apply to 3 cells" })).toBeDisabled();
  await page.getByRole("radio", { name: "Keep the decimals" }).click();
  await page.getByRole("button", { name: "Apply to 3 cells" }).click();
  await expectColumn(page, "rate", [1.05, 1.1, 1.15]);
});

test("a half-typed cell does not override a change on disk", async ({ page, open }) => {
  const loot = "enemy,item,chance\norc,axe,0.5\norc,gem,0.1\nrat,gem,0.2\n";
  const folder = await open({ files: { "loot.csv": loot } });
  await (await cellOf(page, 2, "chance")).click();
  await page.keyboard.type("0.7");
  folder.write("loot.csv", loot.replace("0.1", "0.3"));
  await expect(page.getByText("loot.csv changed on disk.")).toBeVisible();
  await enter(page, "5");
  await expectColumn(page, "chance", [0.5, 0.3, 0.2]);
  await page.getByRole("alert").filter({ hasText: "conflict" }).getByRole("button").click();
  await page.getByRole("button", { name: /^Keep (yours|mine)/ }).click();
  await expectSaved(page, folder, "loot.csv", loot.replace("0.1", "0.75"));
});

test("a drag from empty space, level with a point, edits nothing", async ({ page, open }) => {
  const charts = [{ title: "Value", of: "foes", kind: "scatter", x: "cost", y: "hp" }];
  const foes = "id,cost,hp\nimp,1,10\nogre,9,40\n";
  await open({
    files: { "foes.csv": foes, "workbench.json": JSON.stringify({ version: 1, charts }) },
  });
  const dots = page.getByRole("region", { name: "Value" }).locator("[data-mark=edited]");
  const [x, y] = await dots.evaluate((path) => {
    const point = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
    return [point.x, point.y];
  });
  const dragUpFrom = async (across) => {
    await page.mouse.move(across, y);
    await page.mouse.down();
    await page.mouse.move(across, y - 30, { steps: 3 });
    await page.mouse.up();
  };
  await dragUpFrom(x + 50);
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
  await dragUpFrom(x);
  await expect(page.getByRole("button", { name: "No changes" })).toBeHidden();
});

test.describe("on a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" });

  test("Ctrl+click opens the menu for that row alone", async ({ page, open }) => {
    await open({ files: { "rates.csv": RATES } });
    await (await cellOf(page, 1, "rate")).click();
    const cell = await cellOf(page, 3, "rate");
    await cell.click({ modifiers: ["Control"] });
    const { x, y } = await cell.boundingBox();
    await cell.evaluate(
      (target, at) => target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, ...at })),
      { ctrlKey: true, clientX: x + 20, clientY: y + 5 },
    );
    await page.getByRole("menuitem", { name: /^Delete.*rows?/ }).click();
    await expectColumn(page, "level", [1, 2]);
  });
});
