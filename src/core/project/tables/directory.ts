import { namedIn, sameJson, type TableShape } from "../../table/index.ts";
import { query } from "../state/index.ts";
import { bindingsOf, configOf } from "./bindings.ts";

/** Every table, sheet and study, none of them read. */
export const directoryOf = query(
  (project): { name: string; kind: TableShape["kind"] }[] => [
    ...bindingsOf(project).map(({ name }) => ({ name, kind: "table" as const })),
    ...configOf(project).sheets.map(({ name }) => ({ name, kind: "sheet" as const })),
    ...configOf(project).studies.map(({ name }) => ({ name, kind: "study" as const })),
  ],
  { equal: sameJson },
);

const listingFinder = query((project) => namedIn(directoryOf(project)));

export const listingOf = query((project, name: string) => listingFinder(project)(name), {
  equal: sameJson,
});
