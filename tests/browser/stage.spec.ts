import { expect, test } from "./support/fixtures.ts";

test("a map is explored by keys, and zoomed by two fingers", async ({ page, open }) => {
  await open({ address: "view=city&seed=42" });
  const map = page.getByRole("img", { name: /^A city/ });
  await map.press("ArrowRight");
  const [, area] = /Area (\d+)/.exec(await page.getByRole("tooltip").textContent());
  await map.press("Enter");
  await expect(page).toHaveURL(new RegExp(`area=${area}\\b`));

  const inside = page.getByRole("img", { name: /^Area/ });
  await expect(inside).toHaveCSS("touch-action", "pan-y");
  const { x, y, width, height } = await inside.boundingBox();
  const fingers = (apart) =>
    [-1, 1].map((side) => ({ x: x + width / 2 + side * apart, y: y + height / 2 }));
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", fingers(20));
  await touch("touchMove", fingers(60));
  await touch("touchEnd", []);
  await expect(inside).toHaveCSS("touch-action", "none");
  await expect(page).not.toHaveURL(/contract=/);
});
