import { expect, test } from "./support/fixtures.ts";
import { setCell } from "./support/grid.ts";

const pixelsOf = (stage) =>
  stage
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

test("dragging the edited map moves the saved one too, and picks nothing", async ({
  page,
  open,
}) => {
  await open({ address: "table=buildingWeights&view=city&seed=42" });
  await setCell(page, 1, "weight", 0);
  const maps = page.getByRole("img", { name: /^A city/ });
  await expect(maps).toHaveCount(2);
  await maps.last().hover();
  await expect(page.getByRole("tooltip")).toContainText("Area");
  const whole = await pixelsOf(maps.first());

  const { x, y, width, height } = await maps.last().boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => pixelsOf(maps.first())).not.toBe(whole);
  await expect(page).not.toHaveURL(/area=/);

  await page.getByRole("button", { name: "Fit" }).click();
  await expect.poll(() => pixelsOf(maps.first())).toBe(whole);
});

test("pointing at a floor repaints its overlay, and leaves its walls alone", async ({
  page,
  open,
}) => {
  await open({ address: "view=floor&seed=42" });
  const map = page.getByRole("img", { name: /^Floor:/ });
  await map.hover();
  await map.locator("canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) {
      const context = canvas.getContext("2d");
      const clear = context.clearRect.bind(context);
      context.clearRect = (...box) => {
        canvas.dataset.repainted = "yes";
        clear(...box);
      };
    }
  });
  await map.press("ArrowRight");
  await expect(map.locator("canvas").last()).toHaveAttribute("data-repainted");
  await expect(map.locator("canvas").first()).not.toHaveAttribute("data-repainted");
});
