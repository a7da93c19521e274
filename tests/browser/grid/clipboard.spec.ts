import { readFileSync } from "node:fs";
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

const captured = (type) => readFileSync(`tests/fixtures/clipboard/libreoffice.${type}`, "utf8");

/** The fixture was copied from LibreOffice Calc 7.4. Its 007 is text, and has a note. */
test("what LibreOffice copies arrives exactly, by key and by menu", async ({ page, open }) => {
  const folder = await open({ files: { "items.csv": "name,rate,chance,rare\nx,0.5,10%,true\n" } });
  await (await cellOf(page, 1, "name")).click();
  await paste(page, captured("txt"), captured("html"));
  await expect(await cellOf(page, 2, "chance")).toHaveText("12.5%");
  await press(page, "Control+z");
  await fromMenu(await cellOf(page, 1, "name"), "Paste");
  await expect(await cellOf(page, 2, "chance")).toHaveText("12.5%");
  const lines = [
    "name,rate,chance,rare",
    '"two\nlines",0.333333333333333,15%,true',
    '"5"" blade",1234.50,12.5%,false',
    '"""Old"" Tom",-7,100%,true',
    "🗡 鬼 <b> &,0.0000001,,false",
    "007,12345678901234.50,0%,true",
    "=1+1,0,-5%,false",
    '"ends\n",2,50%,true',
    '" two  spaces ",3,50%,true',
    '"""quoted""",4,50%,true',
    '"",,,',
    "1-2,5,50%,false",
  ];
  await expectSaved(page, folder, "items.csv", `${lines.join("\n")}\n`);
});

const excel = (mark, rows) => `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head>
<style><!--table\n\t{mso-displayed-decimal-separator:"\\${mark}";}--></style></head><body><table>
${rows}<![if supportMisalignedColumns]><tr height=0 style='display:none'><td></td></tr><![endif]>
</table></body></html>`;
const sheets = (cell) =>
  `<google-sheets-html-origin><table data-sheets-root="1"><tr><td>a  long<br/>name</td>${cell}</tr><tr><td>&quot;5&quot;</td><td>1234</td></tr></table>`;

/**
 * Written in the manner of each program. Excel wraps its source, cuts numbers to the column's
 * width in HTML alone, and repeats the stale value of a cell that once came from Sheets.
 */
const SPREADSHEETS = {
  Excel: [
    '"a  long\nname"\t0.3333\r\n"5"\t1,234\r\n',
    excel(
      ".",
      `<tr><td>a<span\n style='mso-spacerun:yes'>&nbsp; </span>long<br>\n  name</td><td>0.33</td></tr>
<tr><td>&quot;5&quot;</td><td data-sheets-value='{"1":3,"3":9}'>####</td></tr>`,
    ),
  ],
  "Excel in German": [
    "",
    excel(
      ",",
      "<tr><td>a&nbsp; long<br>name</td><td>0,3333</td></tr><tr><td>&quot;5&quot;</td><td>1.234</td></tr>",
    ),
  ],
  "Google Sheets": ["", sheets("<td>0.3333</td>")],
  "Older Google Sheets": ["", sheets(`<td data-sheets-value='{"1":3,"3":0.3333}'>0.33</td>`)],
};

test("Excel and Sheets give whole cells and whole numbers", async ({ page, open }) => {
  await open({ files: { "items.csv": "name,rate\nx,0.5\n" } });
  for (const [source, [text, html]] of Object.entries(SPREADSHEETS)) {
    await test.step(source, async () => {
      await (await cellOf(page, 1, "name")).click();
      await paste(page, text, html);
      await expectColumn(page, "rate", ["0.3333", "1234"]);
      await expect(page.getByLabel("Cell content")).toHaveValue("a  long\nname");
      await expect(await cellOf(page, 2, "name")).toHaveText('"5"');
      await press(page, "Control+z");
      await expectColumn(page, "rate", ["0.5"]);
    });
  }
  await paste(page, '"Old"', '<span data-sheets-root="1">&quot;Old&quot;</span>');
  await expect(activeCell(page)).toHaveText('"Old"');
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
