import { createContext, useContext } from "react";
import { create } from "zustand";
import { bindingsOf, listingOf, peek, type Project, samePlace } from "../../core/project/index.ts";
import type { Place } from "../../core/table/index.ts";
import { notify } from "../ui/notices.ts";
import { navigate } from "./address.ts";
import { showDrawer } from "./layout.ts";
import { shownProposal } from "./proposed-project.ts";
import { currentProject, useWorkspace } from "./workspace.ts";

export interface Revealed {
  readonly place: Place;
  /** Further rows of that table which belong to the same result, such as those behind a point. */
  readonly rows?: ArrayLike<number> | undefined;
}

/** The request to show a place, until the pane that has the place has answered it. */
export const useRevealed = create<{ readonly request?: Revealed }>(() => ({}));

export function finishReveal(): void {
  useRevealed.setState({ request: undefined });
}

/** Takes the designer to a cell, a file's table or what a path in `workbench.json` describes. */
export function reveal(place: Place, rows?: ArrayLike<number>): void {
  const shown = onScreen(place);
  if ("table" in shown) navigate({ table: shown.table });
  else if ("config" in shown && shown.config[0] === "charts") navigate({ view: "curves" });
  else if ("config" in shown && shown.config[0] === "targets") showDrawer("targets");
  useRevealed.setState({ request: { place: shown, rows } });
}

/** The version of the project that a part of the page draws, and so whose rows its links count. */
export const ShownSide = createContext<"own" | "preview" | "saved">("own");

/** Gives the project behind this part of the page, as it is when that is asked. */
export function useShownProject(): () => Project {
  const side = useContext(ShownSide);
  return () => {
    const project = currentProject();
    if (side === "preview") return shownProposal(useWorkspace.getState()) ?? project;
    return side === "saved" ? project.saved : project;
  };
}

/** `reveal` for a link in a preview, whose rows may stand elsewhere in the designer's tables. */
export function useRevealShown(): typeof reveal {
  const shownProject = useShownProject();
  return (place, rows) => {
    if (!("table" in place)) return reveal(place);
    const own = peek(() => samePlace(shownProject(), currentProject(), place, rows));
    if (own && (place.row === undefined || own.place.row !== undefined))
      return reveal(own.place, own.rows);
    if (own) notify(`That row is not in your ${own.place.table} table as it is now.`);
    reveal({ table: own?.place.table ?? place.table });
  };
}

/** The parts of `workbench.json` whose entries are tables. */
export const TABLE_SECTIONS = new Set<unknown>(["tables", "sheets", "studies"]);

function onScreen(place: Place): Place {
  if ("file" in place) {
    const binding = bindingsOf(currentProject()).find(
      ({ origin }) =>
        origin.path === place.file || origin.files.some(({ path }) => path === place.file),
    );
    return binding ? { table: binding.name } : place;
  }
  if (!("config" in place)) return place;
  const [section, table, setting, column] = place.config;
  if (typeof table !== "string" || !TABLE_SECTIONS.has(section)) return place;
  if (!listingOf(currentProject(), table)) return place;
  return setting === "columns" && typeof column === "string" ? { table, column } : { table };
}
