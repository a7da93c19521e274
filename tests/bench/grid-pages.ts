import { readFileSync } from "node:fs";
import { launchOptions } from "../browser/support/chromium.ts";

export const ROW_HEIGHT = 26;

/** Without the limit, a frame takes as long as its work and no longer. */
export function unthrottled() {
  const options = launchOptions();
  return {
    ...options,
    args: [...options.args, "--disable-frame-rate-limit", "--disable-gpu-vsync"],
  };
}

/** Runs in each page. */
export function installProbes() {
  /** The task outranks those that the page has queued, which come after the frame. */
  window.painted = () =>
    new Promise((done) =>
      requestAnimationFrame(
        () => void scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" }),
      ),
    );
  /** The time at which the first frame that has this element was painted. */
  window.paintedWith = async (selector) => {
    for (;;) {
      const isThere = new Promise((done) =>
        requestAnimationFrame(() => done(document.querySelector(selector))),
      );
      const time = await window.painted();
      if (await isThere) return time;
    }
  };
  /** Milliseconds from the last byte of the big file to the frame that shows its cells. */
  window.loadTime = async (selector) => {
    await new Promise((done) => {
      const watch = () => document.querySelector(selector) && done(observer.disconnect());
      const observer = new MutationObserver(watch);
      observer.observe(document.body, { childList: true, subtree: true });
    });
    const end = await window.painted();
    return (
      end -
      performance
        .getEntriesByType("resource")
        .findLast(
          ({ initiatorType, decodedBodySize }) =>
            initiatorType === "fetch" && decodedBodySize > 1e6,
        ).responseEnd
    );
  };
}

/**
 * Waits for an element and clicks it. A locator would do so too, but would first put Playwright's
 * own scripts into the page, whose memory would then count as the page's.
 */
async function click(page, selector) {
  const [x, y] = await page.evaluate(async (selector) => {
    await window.paintedWith(selector);
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
  await page.mouse.click(x, y);
}

/** Types into the active cell, and times from the press of Enter. */
async function timeOfEnter(page, cell, value) {
  await page.keyboard.type(String(value));
  await page.evaluate((cell) => {
    window.edited = new Promise((done) => {
      const measure = async () => {
        const start = performance.now();
        const text = new Promise((read) =>
          requestAnimationFrame(() => read(document.querySelector(cell).textContent)),
        );
        done({ time: (await window.painted()) - start, text: await text });
      };
      addEventListener("keydown", () => void measure(), { capture: true, once: true });
    });
  }, cell);
  await page.keyboard.press("Enter");
  return page.evaluate(() => window.edited);
}

/** Each contender prepares a page with its scripts, then opens the file and says how long it took. */
export function ours(folder) {
  return {
    scroller: "[role=grid]",
    cell: (row, column) => `[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 1}"]`,
    async prepare(page) {
      await page.goto(`${folder.url}#table=small`);
      await click(page, "[aria-label=Table] [aria-label^='Fill the window']");
      await page.evaluate(() => window.paintedWith("[role=gridcell]"));
    },
    open(page) {
      return page.evaluate(() => {
        location.hash = "table=big";
        return window.loadTime("[aria-label=big] [role=gridcell]");
      });
    },
    async sort(page) {
      await click(page, this.cell(0, 3));
      await click(page, "[aria-label='Sort ascending']");
      await page.evaluate(() => window.paintedWith("body:not(:has([role=dialog])) [aria-sort]"));
    },
    async edit(page, row, value) {
      await click(page, this.cell(row, 3));
      return timeOfEnter(page, this.cell(row, 3), value);
    },
  };
}

/** `size` is that of our grid, so that both draw as many cells. */
export function peer(folder, size) {
  const script = (path) => ({ content: readFileSync(path, "utf8") });
  return {
    scroller: ".ag-grid-viewport",
    cell: (row, column) => `[aria-rowindex="${row + 2}"] [aria-colindex="${column + 1}"]`,
    async prepare(page) {
      const body = `<body style="margin:0"><div id="grid" style="width:${size.width}px;height:${size.height}px"></div>`;
      await page.route("**/peer/", (route) => route.fulfill({ contentType: "text/html", body }));
      await page.route("**/peer/big.csv", (route) =>
        route.fulfill({ path: folder.path("big.csv") }),
      );
      await page.goto(new URL("peer/", folder.url).href);
      await page.addScriptTag(
        script(new URL("papaparse.min.js", import.meta.resolve("papaparse"))),
      );
      await page.addScriptTag(
        script(new URL("../ag-grid-community.min.js", import.meta.resolve("ag-grid-community"))),
      );
    },
    open(page) {
      return page.evaluate(async () => {
        const loaded = window.loadTime("[role=gridcell]");
        const bytes = await (await fetch("big.csv")).arrayBuffer();
        const options = { header: true, dynamicTyping: true, skipEmptyLines: true };
        const { data, meta } = window.Papa.parse(new TextDecoder().decode(bytes), options);
        window.peer = window.agGrid.createGrid(document.getElementById("grid"), {
          rowData: data,
          rowHeight: 26,
          enterNavigatesVerticallyAfterEdit: true,
          undoRedoCellEditing: true,
          columnDefs: meta.fields.map((field) => ({ field, width: 85, editable: true })),
        });
        return loaded;
      });
    },
    sort: (page) =>
      page.evaluate(() =>
        window.peer.applyColumnState({ state: [{ colId: "stat3", sort: "asc" }] }),
      ),
    async type(page, row, value) {
      await click(page, this.cell(row, 3));
      return timeOfEnter(page, this.cell(row, 3), value);
    },
    edit(page, row, value) {
      return page.evaluate(
        async ([row, value]) => {
          const start = performance.now();
          window.peer.getDisplayedRowAtIndex(row).setDataValue("stat3", value);
          return { time: (await window.painted()) - start };
        },
        [row, value],
      );
    },
  };
}
