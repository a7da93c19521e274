import { extensionOf, stemOf } from "../../../formats/index.ts";
import { groupBy, once, orUndefined } from "../../../table/index.ts";
import { isLoaded, type ProjectFile } from "../../folder/index.ts";
import { type Project, query } from "../../state/index.ts";
import { isBalanceData, numberColumns } from "./balance-data.ts";
import { expectParsers, openFile, type Origin } from "./documents.ts";
import { directoryNamedBy, familiesOf, type Family, globOf } from "./families.ts";
import {
  filesOf,
  type FoundRecord,
  originOfFile,
  recordsAmong,
  withCompanions,
} from "./found-files.ts";

/** What Unity knows a script by when its name is not to be had. */
const GUID = /^[\da-f]{32}$/;

/** The families and single files in the formats that often hold something else than tables. */
const findsOf = query((project) => {
  const { runtime } = project;
  const files = [...filesOf(project).files.values()].filter(
    ({ path, passedOver, unreadable }) =>
      runtime.formats.isSearched(path) && !passedOver && !unreadable,
  );
  const loaded = files.filter(isLoaded);
  expectParsers(runtime, { files: loaded, reading: {} });
  const families = [...groupBy(loaded, ({ path }) => extensionOf(path)).values()]
    .flatMap((same) => familiesOf(recordsAmong(project, same)))
    .map((family) => {
      const numbers = new Set<string>();
      for (const member of family.members) for (const name of member.numbers) numbers.add(name);
      return { ...family, isData: isBalanceData(numbers, family.members.length) };
    });
  return { families, singles: files.map((file) => singleOf(project, file)) };
});

function singleOf(project: Project, file: ProjectFile) {
  const [origin, { runtime }] = [originOfFile(project, file), project];
  const tables = () => orUndefined(() => openFile({ runtime }, origin).tables) ?? [];
  const isTested = runtime.formats.usual(file.path)!.search!.test !== undefined;
  return {
    file,
    origin,
    // A file that has not been read is supposed to hold one table.
    parts: () => (file.bytes ? tables().map(({ part }) => part || undefined) : [undefined]),
    isData: once(
      () =>
        !isTested ||
        file.wasSaved === true ||
        (isLoaded(file) &&
          tables().some((table) => isBalanceData(numberColumns(table), table.rowCount))),
    ),
  };
}

/**
 * What to list in those formats: whatever looks like balance data, and the other tables of a file
 * that is declared. If the folder has nothing better, everything that holds a table.
 */
export function guessesOf(
  project: Project,
  isDeclared: (file: ProjectFile) => boolean,
  isAlone: boolean,
) {
  const finds = findsOf(project);
  const takesAll =
    isAlone &&
    !finds.families.some(({ isData }) => isData) &&
    !finds.singles.some(({ isData }) => isData());
  const families = finds.families
    .map((family) => ({
      ...family,
      members: family.members.filter(({ file }) => !isDeclared(file)),
    }))
    .filter(({ members }) => members.length > 1 || members[0]?.kinds.length);
  const joined = new Set(families.flatMap(({ members }) => members.map(({ file }) => file)));
  const singles = finds.singles.filter(
    ({ file, isData }) => !joined.has(file) && (takesAll || isDeclared(file) || isData()),
  );
  return {
    families: families
      .filter(({ isData }) => isData || takesAll)
      .map((family) => familyTable(project, family)),
    // Files of one table come first, so `items.rul` is named `items` before a part of another file is.
    singles: singles.sort(
      (one, other) => Number(one.parts().length > 1) - Number(other.parts().length > 1),
    ),
  };
}

/** A family's files as a glob, and the names that would suit it, the best first. */
function familyTable(project: Project, { members, like }: Family<FoundRecord>) {
  const files = members.map(({ file }) => file);
  const path = globOf(files.map((file) => file.path));
  const origin: Origin = withCompanions(project, { path, kind: "glob", files, reading: { like } });
  const script = members[0]!.kinds.length > 0 && !GUID.test(like) ? like : undefined;
  const own = files.length > 1 ? directoryNamedBy(path) : stemOf(files[0]!.path);
  const above = path
    .split("/")
    .findLast((step) => step !== own && !step.includes("*") && !step.includes("."));
  const names = [own, script, own && above && `${above}_${own}`].filter(
    (name) => name !== undefined,
  );
  return { origin, names: names.length > 0 ? names : ["entities"] };
}
