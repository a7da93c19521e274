import { indexOf } from "../../formula/index.ts";
import {
  type CellEdit,
  type Edit,
  findNamed,
  groupBy,
  indexOfRow,
  isLongWork,
  mapInSteps,
  once,
  type Place,
  type Plain,
  savedEntry,
  spellingOf,
  type Steps,
  type Value,
  valueAt,
  valueText,
} from "../../table/index.ts";
import { countOf, listOfNames } from "../../text/index.ts";
import { applyInSteps } from "../edits/index.ts";
import { peek, type Project } from "../state/index.ts";
import { isKey, storedType, storedValues } from "../tables/index.ts";
import { followKeys } from "./cells.ts";
import { indexingKeys, keyEditsIn } from "./references.ts";
import { brokenModels, usesOf } from "./uses.ts";

/** A key that a row has lost. `to` is the key that took over from it, if one did. */
interface KeyChange {
  readonly table: string;
  readonly id: number;
  readonly from: Plain;
  readonly to?: Plain;
  /** The row lost it in an earlier edit, so nothing has followed yet. */
  readonly isResumed?: boolean;
}

/**
 * Completes edits of cells, and says what they do beyond those cells. A row whose key was cleared,
 * or made a copy of another, is renamed from its last key once it has one of its own again.
 * `earlier` gives the edits made so far, oldest first.
 */
export function* withKeysFollowed(
  project: Project,
  edits: readonly Edit[],
  earlier: () => readonly Edit[],
): Steps<{ edits: readonly Edit[]; notes: string[] }> {
  const keyEdits = keyEditsIn(project, edits);
  if (keyEdits.length === 0) return { edits, notes: [] };
  const edited = yield* applyInSteps(project, edits);
  if (isLongWork(edits.length)) yield* indexingKeys([project, edited], keyEdits);
  const history = once(() =>
    groupBy(
      earlier().filter((edit) => edit.kind === "cell"),
      cellId,
    ),
  );
  const seen = new Set<string>();
  const changes = yield* mapInSteps(keyEdits, (edit) => {
    const id = cellId(edit);
    if (seen.has(id)) return undefined;
    seen.add(id);
    return changeOf(project, edited, edit, () => history().get(id) ?? []);
  });
  const resumed = changes.flatMap(({ table, from, to, isResumed }) =>
    isResumed && to !== undefined ? [{ kind: "key", table, from, to } as const] : [],
  );
  const following = resumed.length === 0 ? [] : followKeys(edited, resumed);
  const notes = peek(() => notesOn(project, edited.apply(following), changes)) ?? [];
  return { edits: edits.concat(following), notes };
}

const cellId = ({ table, row, column }: CellEdit) => JSON.stringify([table, row, column]);

function changeOf(
  project: Project,
  edited: Project,
  { table, row: id, column }: CellEdit,
  history: () => readonly CellEdit[],
): KeyChange | undefined {
  const revision = project.revision(table);
  const [oldRow, row] = [indexOfRow(revision, id), indexOfRow(edited.revision(table), id)];
  if (oldRow < 0) return undefined;
  const [before, after] = [
    storedValues(project, table, column),
    storedValues(edited, table, column),
  ];
  const [was, is] = [valueAt(before, oldRow), valueAt(after, row)];
  const isGone = (key: Value): key is Plain => isKey(key) && indexOf(after).rowOf(key) < 0;
  const isNew = isKey(is) && indexOf(before).rowOf(is) < 0 && indexOf(after).rowOf(is) === row;
  if (isGone(was)) return isNew ? { table, id, from: was, to: is } : { table, id, from: was };
  if (!isNew) return undefined;

  const stored = findNamed(revision.columns, column)!;
  const type = storedType(project, table, column);
  const from = [savedEntry(revision.source, id, stored.id), ...history().map((edit) => edit.before)]
    .map((entry) => spellingOf(revision, stored).parse(entry, type))
    .findLast((key): key is Plain => isGone(key) && indexOf(before).rowOf(key) < 0);
  return from === undefined ? undefined : { table, id, from, to: is, isResumed: true };
}

function notesOn(project: Project, edited: Project, changes: readonly KeyChange[]) {
  if (changes.length === 0) return [];
  const notes = [...groupBy(changes, ({ table }) => table)].flatMap(([table, inTable]) => {
    const usersIn = (side: Project, keys: readonly KeyChange[]) => {
      const rows = keys.map(({ id }) => indexOfRow(side.revision(table), id));
      return (
        rows.length > 0 && usersText(usesOf(side, { table, rows }, []).map(({ place }) => place))
      );
    };
    const renamed = inTable.filter(({ to }) => to !== undefined);
    const lost = inTable.filter(({ to }) => to === undefined);
    const [followers, orphans] = [usersIn(edited, renamed), usersIn(project, lost)];
    const names = renamed.map(({ from, to }) => `${valueText(from)} to ${valueText(to!)}`);
    const keys = listOfNames(lost.map(({ from }) => valueText(from)));
    return [
      followers && `Renamed ${listOfNames(names)}, also in ${followers}.`,
      orphans &&
        `${keys} ${lost.length > 1 ? "are" : "is"} gone, but still used in ${orphans}. Type a new key to rename it there too.`,
    ];
  });
  const stopped = brokenModels(project, () => edited).map(({ message }) => `With this, ${message}`);
  return [...notes.flatMap((note) => note || []), ...stopped];
}

const ENTRIES = new Map<unknown, string>([
  ["tables", "the settings of"],
  ["sheets", "the sheet"],
  ["studies", "the study"],
  ["simulations", "the simulation"],
  ["formulas", "the formula"],
]);

/** Such as "3 cells of squads and the formula damage". */
function usersText(places: readonly Place[]): string {
  const owners = groupBy(places, (place) =>
    "config" in place
      ? place.config
          .slice(0, 2)
          .filter((step) => typeof step === "string")
          .join()
      : "table" in place && place.table,
  );
  return listOfNames(
    [...owners.values()].map((uses) => {
      const place = uses[0]!;
      if ("table" in place) return `${countOf(uses.length, "cell")} of ${place.table}`;
      const [section, name] = "config" in place ? place.config : [];
      const kind = ENTRIES.get(section);
      return kind ? `${kind} ${String(name).split("(")[0]}` : `the ${section}`;
    }),
  );
}
