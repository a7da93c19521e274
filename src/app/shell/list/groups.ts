import {
  type Binding,
  directoryOfPath,
  type Project,
  sortedTablesOf,
} from "../../../core/project/index.ts";
import { foldName, groupBy, type TableShape } from "../../../core/table/index.ts";

export interface ListedTable extends Pick<TableShape, "name" | "kind"> {
  /** Its file or glob, if hiding that would take it off the list. */
  readonly path?: string | undefined;
}

export interface ListGroup<Item> {
  readonly heading: string;
  /** Ends in a slash. Empty for the top of the folder, and for sheets and studies. */
  readonly directory: string;
  readonly items: readonly Item[];
}

/** For each directory, as few of its last steps as tell it from all the others, and `least` at least. */
export function headingsOf(directories: readonly string[], least = 1): string[] {
  const endOf = (directory: string, length: number) =>
    directory.split("/").slice(0, -1).slice(-length).join(" / ");
  const headings = directories.map((directory) => endOf(directory, least));
  for (let length = least + 1, hasGrown = true; hasGrown; length++) {
    const sharing = groupBy(headings.keys(), (index) => foldName(headings[index]!));
    hasGrown = false;
    for (const index of [...sharing.values()].filter((all) => all.length > 1).flat()) {
      const longer = endOf(directories[index]!, length);
      hasGrown ||= longer !== headings[index];
      headings[index] = longer;
    }
  }
  return headings;
}

/** Items under their directories, in the order of each directory's first. */
export function byDirectory<Item>(
  items: readonly Item[],
  directoryOf: (item: Item) => string,
  leastSteps?: number,
): ListGroup<Item>[] {
  const groups = [...groupBy(items, directoryOf)];
  const headings = headingsOf(
    groups.map(([directory]) => directory),
    leastSteps,
  );
  return groups.map(([directory, own], index) => ({
    heading: headings[index]! || "Tables",
    directory,
    items: own,
  }));
}

/** A table that is a whole directory, as `enemies/*.json` is, stands beside that directory. */
export function listedDirectoryOf({ name, origin }: Binding): string {
  const directory = directoryOfPath(origin.path.replace(/[*?{].*/, ""));
  const own = directory.split("/").at(-2) ?? "";
  const isWhole = origin.kind === "glob" && foldName(name).endsWith(foldName(own));
  return isWhole ? directoryOfPath(directory.slice(0, -1)) : directory;
}

export function listedTable({ name, origin, declared }: Binding): ListedTable {
  return { name, kind: "table", path: declared ? undefined : origin.path };
}

/** The game's tables under their directories, the best first, then sheets, then studies. */
export function groupsOf(project: Project): ListGroup<ListedTable>[] {
  const tables = byDirectory(sortedTablesOf(project).main, listedDirectoryOf);
  const computed = project.directory.filter(({ kind }) => kind !== "table");
  const kinds = groupBy(computed, ({ kind }) => (kind === "sheet" ? "Sheets" : "Studies"));
  return [
    ...tables.map((group) => ({ ...group, items: group.items.map(listedTable) })),
    ...Array.from(kinds, ([heading, items]) => ({ heading, directory: "", items })),
  ];
}

/** Only the tables with this in their folded name, and only the groups that have any. */
export function groupsMatching(groups: readonly ListGroup<ListedTable>[], wanted: string) {
  if (wanted === "") return groups;
  return groups
    .map((group) => ({
      ...group,
      items: group.items.filter(({ name }) => foldName(name).includes(wanted)),
    }))
    .filter(({ items }) => items.length > 0);
}
