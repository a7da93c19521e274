import { unmovedRows } from "../../formats/index.ts";
import { groupBy } from "../../table/index.ts";
import {
  type Codes,
  combineCodes,
  type ComparedColumn,
  type RowMatch,
  soleRows,
} from "./compared-rows.ts";

/** A name says more about which row this is than a number does. */
const WEIGHTS = { text: 4, counter: 1.5, number: 1 };
/** A value that more rows share suggests none of them. This keeps the search near-linear. */
const MAX_SHARING = 4;
/** Rows that agree in this share of their cells are the same row, wherever it stands. */
const NEARLY_ALL = 0.8;

/** A counter of this name is an identity, for as long as no row is seen to change its number. */
const ID_NAME = /(id|key)$/i;

interface Candidate {
  readonly old: number;
  readonly fresh: number;
  readonly score: number;
  readonly isSure: boolean;
}

/** Pairs the rows that were changed. Sure pairs come first, as they show where the others belong. */
export function pairAlikeRows(
  match: RowMatch,
  columns: readonly ComparedColumn[],
  codesOf: (parts: readonly Codes[]) => Codes,
  isRenumbered: boolean,
): void {
  const free = match.unpaired();
  if (free.old.length === 0 || free.fresh.length === 0) return;
  const texts = columns.filter(({ kind }) => kind === "text");
  const names = codesOf(texts);
  const oldNamed = soleRows(names.old, match.freshRows.keys());
  const freshNamed = soleRows(names.fresh, match.oldRows.keys());
  const numberKey = isRenumbered
    ? undefined
    : columns.find(({ kind, isKey }) => isKey && kind === "counter");

  /** `sides` counts the neighbours, above and below, that would put the old row in this place. */
  function judge(old: number, fresh: number, sides: number): Candidate[] {
    const { score, share, hasSameKey } = likeness(columns, old, fresh);
    const name = names.old[old]!;
    const hasSameText = name === names.fresh[fresh];
    const hasSameName = hasSameText && texts.length > 0;
    const keptNumber = numberKey !== undefined && numberKey.old[old] === numberKey.fresh[fresh];
    const isPlaced = sides === 2 || keptNumber;
    const isSure =
      hasSameKey &&
      ((hasSameName && oldNamed.get(name) === old && freshNamed.get(name) === fresh) ||
        (isPlaced && share > 0.5) ||
        (keptNumber && (hasSameText || ID_NAME.test(numberKey.name))) ||
        (hasSameText && share >= NEARLY_ALL));
    const isLikely = hasSameKey
      ? isPlaced || hasSameName || share > (sides > 0 ? 0 : 0.5)
      : share >= (isPlaced ? 0.5 : NEARLY_ALL);
    const tieBreak = sides === 2 ? 0.25 : 0;
    return isSure || isLikely ? [{ old, fresh, score: score + tieBreak, isSure }] : [];
  }

  const suggested = suggestions(match, columns, names);
  for (const takesUnsure of [false, true]) {
    const candidates = [...placesOf(match)].flatMap(([old, places]) =>
      [...new Set([...places, ...(suggested.get(old) ?? [])])]
        .filter((fresh) => match.oldRows[fresh] === -1)
        .flatMap((fresh) => judge(old, fresh, places.filter((place) => place === fresh).length)),
    );
    candidates.sort((first, second) => second.score - first.score);
    const byOld = groupBy(candidates, ({ old }) => old);
    const byFresh = groupBy(candidates, ({ fresh }) => fresh);
    for (const candidate of candidates) {
      const { old, fresh, score } = candidate;
      const isBestOf = ([best, next]: readonly Candidate[] = []) =>
        best === candidate && next?.score !== score;
      const isSure = candidate.isSure && isBestOf(byOld.get(old)) && isBestOf(byFresh.get(fresh));
      if ((isSure || takesUnsure) && match.pair(old, fresh) && !isSure) match.unsure.add(old);
    }
  }
}

/** `share` is that of the cells that agree, leaving out counters and cells that are blank in both. */
function likeness(columns: readonly ComparedColumn[], old: number, fresh: number) {
  let [score, agreeing, compared, hasSameKey] = [0, 0, 0, true];
  for (const column of columns) {
    const agrees = column.old[old] === column.fresh[fresh];
    if (agrees && column.old[old] === 0) continue;
    if (agrees) score += WEIGHTS[column.kind];
    if (column.kind === "counter") continue;
    compared++;
    if (agrees) agreeing++;
    else if (column.isKey) hasSameKey = false;
  }
  return { score, share: agreeing / Math.max(1, compared), hasSameKey };
}

/** For each free row of the base, the free rows that share a rare value, or all values but one. */
function suggestions(match: RowMatch, columns: readonly ComparedColumn[], names: Codes) {
  const free = match.unpaired();
  const suggested = new Map(free.old.map((old) => [old, new Set<number>()]));
  function suggestBy(signature: (side: keyof Codes, row: number) => number): void {
    const sharing = groupBy(free.fresh, (row) => signature("fresh", row));
    for (const [old, rows] of suggested) {
      const group = sharing.get(signature("old", old)) ?? [];
      if (group.length <= MAX_SHARING) for (const fresh of group) rows.add(fresh);
    }
  }

  for (const codes of [names, ...columns]) suggestBy((side, row) => codes[side][row]!);
  const others = columns.filter(({ kind }) => kind !== "counter");
  const sumOf = (side: keyof Codes) =>
    new Int32Array(names[side].length).map((_, row) =>
      others.reduce((sum, column, index) => sum + combineCodes(index + 1, column[side][row]!), 0),
    );
  const sums = { old: sumOf("old"), fresh: sumOf("fresh") };
  for (const [index, column] of others.entries())
    suggestBy((side, row) => (sums[side][row]! - combineCodes(index + 1, column[side][row]!)) | 0);
  return suggested;
}

/** Where each free row would stand, counting from the nearest unmoved rows above and below it. */
function placesOf(match: RowMatch): Map<number, number[]> {
  const { freshRows, oldRows } = match;
  const places = new Map<number, number[]>(match.unpaired().old.map((old) => [old, []]));
  const isUnmoved = unmovedRows(oldRows, freshRows.length);
  const walk = (rows: readonly number[], startShift: number) => {
    let shift = startShift;
    for (const old of rows) {
      const place = places.get(old);
      if (place) place.push(old + shift);
      else if (isUnmoved[old]) shift = freshRows[old]! - old;
    }
  };
  walk([...freshRows.keys()], 0);
  walk([...freshRows.keys()].reverse(), oldRows.length - freshRows.length);
  return places;
}
