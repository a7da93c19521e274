import type { Convention } from "../../../core/formats/index.ts";
import {
  AmbiguousPaste,
  type Block,
  inSequenceOfSteps,
  pasteBlock,
  type Project,
} from "../../../core/project/index.ts";
import { structureLock, withProgressRange } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { notify } from "../../ui/notices.ts";
import { readClipboard } from "../clipboard/read.ts";
import type { Grid, GridView } from "../store/grid.ts";
import {
  areasOf,
  columnsIn,
  isAligned,
  rowsIn,
  type Selection,
  selectionOverAll,
} from "../store/selection.ts";
import { lockOn } from "../view/field.ts";
import { commitEntries, redrawnAfter } from "./cells.ts";
import { askAboutPaste } from "./paste-dialog.tsx";

/** The share of a long paste's planning that goes on reading the clipboard. */
const READING = 0.3;

/**
 * What a paste covers. The block goes into each area, and repeats to fill it. Only where the areas
 * together have the block's very size is it spread over them, as it was when copied from such.
 */
function coverOf(selection: Selection, block: Block) {
  const [height, width] = [
    block.length,
    block.reduce((most, line) => Math.max(most, line.length), 1),
  ];
  const isSpread =
    rowsIn(selection).length === height &&
    columnsIn(selection).length === width &&
    isAligned(selection);
  if (isSpread) return [selection];
  const endOf = (from: number, to: number, size: number) =>
    from + size * Math.max(1, Math.floor((to - from + 1) / size)) - 1;
  return areasOf(selection).map(({ top, left, bottom, right }) =>
    selectionOverAll([
      { top, left, bottom: endOf(top, bottom, height), right: endOf(left, right, width) },
    ]),
  );
}

/** The cells under one part of a paste, and how many of its own have nowhere to go. */
function targetsOf({ columns, order, revision }: GridView, part: Selection, mayAddRows: boolean) {
  const [down, across] = [rowsIn(part), columnsIn(part)];
  const shown = down.flatMap((position) => order.rows[position] ?? []);
  const beyond = down.length - shown.length;
  const rowsLock = beyond > 0 ? structureLock(revision!.source, "addRows") : undefined;
  const added = mayAddRows && !order.inputs.lines && !rowsLock ? beyond : 0;
  let [reason, leftOut] = [rowsLock, down.length * across.length];
  const targets = across.map((index) => {
    const field = columns[index]?.field;
    reason ??= field?.locked;
    if (!field || field.locked) return undefined;
    const rows = shown.map((row) => {
      const lock = lockOn(field, row);
      reason ??= lock;
      return lock ? -1 : field.sourceRow(row);
    });
    leftOut -= rows.filter((row) => row >= 0).length + added;
    return { column: field.column.name, rows };
  });
  return { targets, added, leftOut, reason };
}

export function paste(grid: Grid, html: string, text: string, convention: Convention = {}): void {
  const { view, selection } = grid;
  const { table, revision, order, project } = view;
  if (!project) return;
  if (!revision) return notify(`${table.name} is computed, so nothing can be pasted into it.`);
  let cover: Selection[] = [];
  let parts: ReturnType<typeof targetsOf>[] = [];
  function* plan(start: Project) {
    const block = yield* withProgressRange(0, READING, readClipboard(html, text));
    if (block.length === 0) return [];
    cover = coverOf(selection, block);
    parts = cover.map((part) => targetsOf(view, part, cover.length === 1));
    const pastes = parts.map(
      (part) => (now: Project) =>
        pasteBlock(now, { ...part, table: table.name, block, convention }),
    );
    try {
      return yield* withProgressRange(READING, 1, inSequenceOfSteps(start, pastes));
    } catch (error) {
      if (!(error instanceof AmbiguousPaste)) throw error;
      askAboutPaste(error, (answer) => paste(grid, html, text, { ...convention, ...answer }));
      cover = [];
      return [];
    }
  }
  commitEntries("Paste", plan, (change) => {
    if (cover.length === 0) return;
    redrawnAfter(grid, change, order.rows.length);
    grid.select(selectionOverAll(cover.flatMap(areasOf)));
    const leftOut = parts.reduce((count, part) => count + part.leftOut, 0);
    const { reason = "" } = parts.find((part) => part.reason) ?? {};
    if (leftOut > 0)
      notify(
        `Left out ${countOf(leftOut, "cell")} that fell outside the table or on read-only cells. ${reason}`.trim(),
      );
  });
}
