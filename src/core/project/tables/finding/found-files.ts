import type { Companions, TextDocument } from "../../../formats/index.ts";
import { groupBy, memoize, orUndefined } from "../../../table/index.ts";
import { globBeside, isLoaded, type ProjectFile } from "../../folder/index.ts";
import { inputQuery, type Project, query } from "../../state/index.ts";
import { isBalanceData, numberColumns } from "./balance-data.ts";
import { expectParsers, openFile, type Origin } from "./documents.ts";
import { familiesOf, type RecordFile } from "./families.ts";

/** Reading a big file can show that it holds other tables than was supposed. */
export const filesOf = inputQuery(
  ({ files, runtime }) => ({ files, loaded: runtime.filesLoaded }),
  {
    equal: (earlier, later) => earlier.files === later.files && earlier.loaded === later.loaded,
  },
);

const NO_BYTES = new Uint8Array();

/** Equal sets must be one object, or their documents would be read again and lose their edits. */
const companionSets = () => new Set<WeakRef<Companions>>();

const companionsOf = query((project): Companions => {
  const { formats } = project.runtime;
  const files = [...filesOf(project).files.values()].filter(({ path }) =>
    formats.isCompanion(path),
  );
  // Of a table's file only the path counts, so that saving one does not have the rest read again.
  const entries = files.map(
    ({ path, bytes }) =>
      [path, formats.isTablePath(path) ? NO_BYTES : (bytes ?? NO_BYTES)] as const,
  );
  const known = project.runtime.shared(companionSets);
  for (const each of known) {
    const earlier = each.deref();
    if (!earlier) known.delete(each);
    else if (
      earlier.size === entries.length &&
      entries.every(([path, bytes]) => earlier.get(path) === bytes)
    )
      return earlier;
  }
  const companions = new Map(entries);
  known.add(new WeakRef(companions));
  return companions;
});

/** Adds the folder's companion files to an origin whose format consults them. */
export function withCompanions(project: Project, origin: Origin): Origin {
  const path = origin.files[0]?.path ?? "";
  const format = project.runtime.formats.formatOf(path, origin.reading.format);
  return format?.companions ? { ...origin, companions: companionsOf(project) } : origin;
}

export function originOfFile(project: Project, file: ProjectFile): Origin {
  return withCompanions(project, { path: file.path, kind: "file", files: [file], reading: {} });
}

export interface FoundRecord extends RecordFile {
  readonly file: ProjectFile;
  readonly numbers: readonly string[];
}

export const describeRecord = memoize(({ tables: [table], parsed }: TextDocument) => {
  const numbers = table ? numberColumns(table) : [];
  const names = [...numbers, ...(table?.columns.map(({ name }) => name) ?? [])];
  const fields = new Set(
    names.map((name) => (name.includes(".") ? name.slice(0, name.indexOf(".")) : name)),
  );
  return { kinds: parsed.kinds ?? [], fields, numbers };
});

/** Of some files that have been read, those that are each one record. */
export function recordsAmong(project: Project, files: readonly ProjectFile[]): FoundRecord[] {
  return [...groupBy(files, ({ path }) => globBeside(path)).values()].flatMap((beside) => {
    const read = beside.flatMap((file) => {
      const origin = originOfFile(project, file);
      const document = orUndefined(() => openFile(project, origin));
      return document?.tables.length ? { file, origin, document } : [];
    });
    const count = read.filter(
      ({ document }) => isOneRecord(document) || hasOwnStats(document),
    ).length;
    return read.flatMap(({ file, origin, document }): FoundRecord | [] => {
      // Alone, an enemy with a long list of drops would be taken for that list.
      const asRecord = () => openFile(project, { ...origin, reading: { layout: "record" } });
      const record = isOneRecord(document)
        ? document
        : count * 2 >= read.length && orUndefined(asRecord);
      return record ? { file, path: file.path, ...describeRecord(record) } : [];
    });
  });
}

/** Whether a file of several lists has stats beside them, as a unit has beside its weapons. */
export function hasOwnStats({ tables }: TextDocument): boolean {
  const loose = tables.find(({ part }) => part === "settings");
  return loose?.rowCount === 1 && isBalanceData(numberColumns(loose), 1);
}

export function isOneRecord({ tables, reading }: TextDocument): boolean {
  return tables.length === 1 && reading.layout === "record";
}

/**
 * Of a glob's files, those in a family with this kind or field. A text file among them that cannot
 * be parsed counts too, so that the table fails and names it rather than go without its row.
 */
export function filesLike(project: Project, like: string, matches: readonly ProjectFile[]) {
  const kept = matches.filter(({ passedOver, unreadable }) => !passedOver && !unreadable);
  if (!kept.every(isLoaded)) return kept;
  expectParsers(project.runtime, { files: kept, reading: {} });
  const records = recordsAmong(project, kept);
  const isLike = ({ kinds, fields }: RecordFile) =>
    kinds.length > 0 ? kinds.includes(like) : fields.has(like);
  const relatives = familiesOf(records).filter(({ members }) => members.some(isLike));
  const members = [
    ...relatives.flatMap((family) => family.members),
    ...records.filter(({ kinds }) => kinds.includes(like)),
  ];
  const chosen = new Set(
    (members.length > 0 ? members : records.filter(isLike)).map(({ file }) => file),
  );
  const homes = new Set(Array.from(chosen, ({ path }) => globBeside(path)));
  const isBroken = (file: ProjectFile) =>
    !orUndefined(() => openFile(project, originOfFile(project, file)));
  return kept.filter(
    (file) =>
      chosen.has(file) ||
      file.keptIn?.like === like ||
      (homes.has(globBeside(file.path)) && isBroken(file)),
  );
}
