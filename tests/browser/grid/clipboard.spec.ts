import { expect, test } from "../support/fixtures.ts";
import { activeCell, cellOf, selectCells } from "../support/grid.ts";
import { ARMOURY, expectColumn, expectSaved, fromMenu, heading, press } from "./armoury.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text, html) {
  await page.evaluate(
    ([text, html]) =>
      navigator.clipboard.write([
        new ClipboardItem({ "text/plain": text, ...(html && { "text/html": html }) }),
      ]),
    [text, html],
  );
  await press(page, "Control+v");
}

const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

const ITEMS = 'name,rate\n"5"" blade",1.50\n"two\nlines",0.25\n🗡  <b>,2.00\n';

test("a range goes out as text and HTML, and comes back the same", async ({ page, open }) => {
  const folder = await open({ files: { "items.csv": ITEMS } });
  await selectCells(page, [1, "name"], [3, "rate"]);
  await press(page, "Control+x");
  expect(await clipboardText(page)).toBe('"5"" blade"\t1.50\n"two\nlines"\t0.25\n🗡  <b>\t2.00');
  await expectColumn(page, "rate", ["", "", ""]);
  await press(page, "Control+v");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();

  await fromMenu(await cellOf(page, 1, "rate"), /^Copy/);
  await (await cellOf(page, 3, "name")).click();
  await fromMenu(activeCell(page), "Paste");
  await expectColumn(page, "rate", ["1.50", "0.25", "1.50", "0.25", "2.00"]);
  await expectSaved(
    page,
    folder,
    "items.csv",
    ITEMS.replace("🗡", '"5"" blade",1.50\n"two\nlines",0.25\n🗡'),
  );
});

/** In the manner of each spreadsheet's HTML: a line break, an inch mark and a rounded number. */
const SPREADSHEETS = {
  Excel: `<table><tr><td class=xl65>a very\n  long<br>\n  name</td><td align=right x:num="0.3333">0.33</td></tr><tr><td>5&quot; blade</td><td x:num>7</td></tr></table>`,
  "Google Sheets": `<google-sheets-html-origin><table data-sheets-root="1"><tr><td>a very long<br/>name</td><td data-sheets-value="{&quot;1&quot;:3,&quot;3&quot;:0.3333}">0.33</td></tr><tr><td>5&quot; blade</td><td>7</td></tr></table>`,
  LibreOffice: `<table>\n\t<tr>\n\t\t<td>a very long<br>name</td>\n\t\t<td sdval="0.3333" sdnum="1031;0;0,00">0,33</td>\n\t</tr>\n\t<tr><td>5&quot; blade</td><td sdval="7">7</td></tr></table>`,
};

test("a spreadsheet's HTML gives exact numbers and whole cells", async ({ page, open }) => {
  await open({ files: { "items.csv": "name,rate\nx,0.5\n" } });
  for (const [source, html] of Object.entries(SPREADSHEETS)) {
    await test.step(source, async () => {
      await (await cellOf(page, 1, "name")).click();
      await paste(page, "not this", html);
      await expectColumn(page, "rate", ["0.3333", "7"]);
      await expect(page.getByLabel("Cell content")).toHaveValue("a very long\nname");
      await expect(await cellOf(page, 2, "name")).toHaveText('5" blade');
      await press(page, "Control+z");
      await expectColumn(page, "rate", ["0.5"]);
    });
  }
});

test("a paste fills a larger selection, and in a sorted, filtered view lands on the rows shown", async ({
  page,
  open,
}) => {
  await open(ARMOURY);
  await heading(page, "speed").click();
  await paste(page, "1\r\n2\r\n");
  await expectColumn(page, "speed", ["1.00", "2.00", "1.00", "2.00"]);

  await fromMenu(await cellOf(page, "imp", "weapon"), "Show only rows with this value");
  await fromMenu(heading(page, "hp"), "Sort descending");
  await (await cellOf(page, 1, "hp")).click();
  await paste(page, "1\n2\n3\n");
  await expectColumn(page, "hp", [1, 2, 3]);
  await page.getByRole("button", { name: "Clear weapon: axe" }).click();
  await page.getByRole("button", { name: "Clear hp descending" }).click();
  await expectColumn(page, "hp", [2, 25, 15, 1, 3]);
});
