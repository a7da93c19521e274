import { expect, expectAccessible, test } from "../support/fixtures.ts";

test("a file that appears on disk joins the tables", async ({ page, open }) => {
  const folder = await open({ files: { "items.csv": "id,cost\nsword,10\n" } });
  folder.write("more/spells.csv", "id,mana\nfire,3\n");
  await expect(page.getByText("spells")).toBeVisible();
  await expectAccessible(page);
});
