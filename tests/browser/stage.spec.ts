import { expect, test } from "./support/fixtures.ts";
import { activeCell } from "./support/grid.ts";

test("a map is explored by keys, and zoomed by two fingers", async ({ page, open }) => {
  await open({ address: "view=city&seed=42" });
  const map = page.getByRole("img", { name: /^A city/ });
  await map.press("ArrowRight");
  const [, area] = /Area (\d+)/.exec(await page.getByRole("tooltip").textContent());
  await map.press("Enter");
  await expect(page).toHaveURL(new RegExp(`area=${area}\\b`));

  const inside = page.getByRole("img", { name: /^Area/ });
  await expect(inside).toBeFocused();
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

test("a right click picks nothing, and the wheel zooms the map and nothing else", async ({
  page,
  open,
}) => {
  await open({ address: "view=city&seed=42" });
  const map = page.getByRole("img", { name: /^A city/ });
  await map.click({ button: "right" });
  await expect(page.getByRole("tooltip")).toContainText("Area");
  await expect(page).not.toHaveURL(/area=/);

  const wheel = { deltaY: -200, ctrlKey: true, bubbles: true, cancelable: true };
  const reachesPage = await map.evaluate(
    (stage, init) => stage.dispatchEvent(new WheelEvent("wheel", init)),
    wheel,
  );
  expect(reachesPage).toBe(false);
  await expect(map).toHaveCSS("touch-action", "none");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("one tap on a chart shows a point's values, and a second leads to its row", async ({
    page,
    open,
  }) => {
    await open({ files: { "foes.csv": "id,hp\nrat,5\nbat,30\norc,20\n" } });
    const chart = page.getByRole("img", { name: /^hp by/ });
    const values = page.getByRole("status").filter({ hasText: "bat" });
    await chart.tap();
    await expect(values).toContainText("30");
    await expect(activeCell(page)).toHaveText("rat");
    await chart.tap();
    await expect(activeCell(page)).toHaveText("30");
  });
});
