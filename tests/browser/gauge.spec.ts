import { quietSample } from "./links/story.ts";
import { expect, test } from "./support/fixtures.ts";

test("a target's gauge has the colour of its verdict", async ({ page, open }) => {
  const targets = [{ name: "Frail", of: "enemies", value: "AVERAGE(hp)", max: 1 }];
  await open({ address: "table=enemies", ...quietSample({}, { targets }) });
  await page
    .getByRole("group", { name: "Drawer" })
    .getByRole("button", { name: "Targets" })
    .click();
  const verdicts = page.getByRole("region", { name: "Targets", exact: true }).getByRole("table");
  const icon = verdicts.getByRole("img", { name: "outside", exact: true });
  const colour = await icon.evaluate((element) => getComputedStyle(element).color);
  await expect(verdicts.locator("td > svg > circle")).toHaveCSS("fill", colour);
});
