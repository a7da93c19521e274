import { cellOf } from "../browser/support/grid.ts";

const FRAME_MS = 1000 / 60;
const [WARM_UPS, EDITS] = [6, 60];
/** The pace of a quick typist. */
const [BEFORE_ENTER_MS, AFTER_ENTER_MS] = [60, 280];
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/** In the page: leaves a stamp in the browser's trace for each Enter and each change to the preview. */
export function stampEvents() {
  addEventListener("keydown", ({ key }) => key === "Enter" && console.timeStamp("enter"), true);
  const stamp = () => console.timeStamp("changed");
  const canvas = CanvasRenderingContext2D.prototype;
  canvas.clearRect = new Proxy(Reflect.get(canvas, "clearRect"), {
    apply: (clear, context, box) => (stamp(), clear.apply(context, box)),
  });
  new MutationObserver(stamp).observe(document.querySelector("[aria-label=Preview]"), {
    subtree: true,
    attributes: true,
    childList: true,
    characterData: true,
  });
}

/**
 * Types values into a cell, and prints the time from each Enter to the end of the frame that holds
 * the preview's last change. Only a trace can say when that was: a callback may wait behind other work.
 */
export async function timeRepaints(page, work, [row, column], valueOf) {
  const browser = page.context().browser();
  const cell = await cellOf(page, row, column);
  for (let edit = -WARM_UPS; edit < EDITS; edit++) {
    if (edit === 0) await browser.startTracing(page, { categories: CATEGORIES });
    await cell.click();
    await page.keyboard.type(String(valueOf(edit + WARM_UPS)));
    await page.waitForTimeout(BEFORE_ENTER_MS);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(AFTER_ENTER_MS);
  }
  const events = JSON.parse(await browser.stopTracing())
    .traceEvents.filter(({ name }) => name === "TimeStamp" || name === "Commit")
    .sort((first, second) => first.ts - second.ts);
  const [presses, changes] = ["enter", "changed"].map((message) =>
    events.filter(({ args }) => args.data?.message === message),
  );
  const frames = presses
    .map((press, index) => {
      const end = presses[index + 1]?.ts ?? Infinity;
      const change = changes.findLast(({ ts }) => ts > press.ts && ts < end);
      if (!change) throw new Error("An edit did not change the preview.");
      const commit = events.find(
        ({ name, pid, ts }) => name === "Commit" && pid === press.pid && ts > change.ts,
      );
      return (commit.ts + commit.dur - press.ts) / 1000 / FRAME_MS;
    })
    .sort((first, second) => first - second);
  const [median, worst] = [0.5, 0.95].map((share) => frames[Math.ceil(share * EDITS) - 1]);
  console.log(
    `  ${work}: ${median.toFixed(1)} frames; 95 in 100 within ${worst.toFixed(1)} ` +
      `(${worst <= 3 ? "reaches" : "MISSES"} 3)`,
  );
}
