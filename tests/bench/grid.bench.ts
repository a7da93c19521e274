import { chromium } from "@playwright/test";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { median, report } from "./compare.ts";
import { installProbes, ours, peer, ROW_HEIGHT, unthrottled } from "./grid-pages.ts";

const ROUNDS = 5;
const FRAMES = 24;
const EDITS = 8;
/** More than a screenful, so that every cell is new in every frame. */
const ROWS_A_FRAME = 37;
const KINDS = ["beast", "undead", "construct", "fiend", "spirit"];

/** An id, a name and a kind, then whole numbers and decimals by turns. */
function tableOf(rows, columns) {
  const stats = Array.from({ length: columns - 3 }, (_, index) => index + 3);
  const lines = Array.from({ length: rows }, (_, row) => {
    const numbers = stats.map((column) => {
      const whole = (Math.imul(row + 1, 2654435761 + column * 40503) >>> 8) % 1000;
      return column % 2 ? whole : (whole / 100).toFixed(2);
    });
    return [row + 1, `Creature ${row}`, KINDS[row % KINDS.length], ...numbers].join();
  });
  return `id,name,kind,${stats.map((column) => `stat${column}`).join()}\n${lines.join("\n")}\n`;
}

/** Milliseconds from a jump of the scroll bar until the rows now in view are painted. */
async function scrollFrames(page, { scroller, cell }) {
  const times = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    const top = frame * ROWS_A_FRAME;
    const time = await page.evaluate(
      async ([scroller, offset, lastCell]) => {
        const start = performance.now();
        document.querySelector(scroller).scrollTop = offset;
        return (await window.paintedWith(lastCell)) - start;
      },
      [scroller, top * ROW_HEIGHT, cell(top + 16, 9)],
    );
    times.push(time);
  }
  await page.evaluate(
    (scroller) => void (document.querySelector(scroller).scrollTop = 0),
    scroller,
  );
  return times;
}

/** The JavaScript heap, array buffers and DOM that outlive a collection. */
async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const usage = await session.send("Runtime.getHeapUsage");
  return (usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize) / 2 ** 20;
}

async function measure(browser, contender) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(installProbes);
  await contender.prepare(page);
  // Each starts from a collected heap.
  await megabytes(page);
  const load = await contender.open(page);
  const scroll = await scrollFrames(page, contender);
  await contender.sort(page);
  const edits = [];
  for (let row = 0; row < EDITS; row++) edits.push(await contender.edit(page, row, 2000 + row));
  const typed = contender.type ? [] : edits;
  for (let row = typed.length; row < EDITS; row++)
    typed.push(await contender.type(page, row, 3000 + row));
  const memory = await megabytes(page);
  const figures = {
    load,
    scroll,
    edit: edits.map(({ time }) => time),
    typed: typed.map(({ time }) => time),
    onNextFrame: edits.filter(({ text }, row) => text === String(2000 + row)).length,
    memory,
    size: await page.locator(contender.scroller).boundingBox(),
  };
  await page.close();
  return figures;
}

async function compare(browser, rows, columns) {
  const files = { "small.csv": "id\n1\n", "big.csv": tableOf(rows, columns) };
  const folder = await new ServedFolder({ files }).start();
  const [mine, theirs] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      mine.push(await measure(browser, ours(folder)));
      theirs.push(await measure(browser, peer(folder, mine[0].size)));
    }
  } finally {
    await folder.remove();
  }
  const figure = (name) => ({
    ours: median(mine.flatMap((round) => round[name])),
    peer: median(theirs.flatMap((round) => round[name])),
  });
  const shape = `${rows.toLocaleString("en")} × ${columns}`;
  report(`${shape}, bytes to painted grid`, {
    ...figure("load"),
    peerName: "Papa and AG Grid",
    wanted: 2,
  });
  report(`${shape}, a frame of fast scrolling`, {
    ...figure("scroll"),
    peerName: "AG Grid",
    wanted: 2,
  });
  report(`${shape}, memory of the whole page`, {
    ...figure("memory"),
    peerName: "Papa and AG Grid",
    unit: "MB",
    wanted: 1,
  });
  report(`${shape}, an edit while sorted, until painted`, {
    ...figure("edit"),
    peerName: "AG Grid's cell API",
    wanted: 1,
  });
  report(`${shape}, the same edit`, { ...figure("typed"), peerName: "Enter in AG Grid's editor" });
  const onNextFrame = mine.reduce((count, round) => count + round.onNextFrame, 0);
  console.log(`  ${shape}, edits painted on the next frame: ${onNextFrame} of ${ROUNDS * EDITS}`);
}

export default async function () {
  const browser = await chromium.launch(unthrottled());
  try {
    await compare(browser, 100_000, 20);
    await compare(browser, 1000, 300);
  } finally {
    await browser.close();
  }
}
