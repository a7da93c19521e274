import { namedIn, sameJson, type TableShape } from "../../../table/index.ts";
import { type Listing, query } from "../../state/index.ts";
import { bindingOf, bindingsOf, configOf } from "./bindings.ts";

/** Every table, sheet and study, none of them read. */
export const directoryOf = query(
  (project): { name: string; kind: TableShape["kind"] }[] => [
    ...bindingsOf(project)
      .filter(({ isHidden }) => !isHidden)
      .map(({ name }) => ({ name, kind: "table" as const })),
    ...configOf(project).sheets.map(({ name }) => ({ name, kind: "sheet" as const })),
    ...configOf(project).studies.map(({ name }) => ({ name, kind: "study" as const })),
  ],
  { equal: sameJson },
);

const listingFinder = query((project) => namedIn(directoryOf(project)));

/** Finds a hidden table and a long array's too, which the directory leaves out until declared. */
export const listingOf = query(
  (project, name: string): Listing | undefined => {
    const listed = listingFinder(project)(name);
    const unlisted = listed ? undefined : bindingOf(project, name);
    return unlisted ? { name: unlisted.name, kind: "table" } : listed;
  },
  { equal: sameJson },
);
