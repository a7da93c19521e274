import { strFromU8, strToU8 } from "fflate";
import { jsonTextAt } from "../formats/index.ts";
import { CONFIG_FILE, MANIFEST_FILE, peek, readConfig, type StoredEdit } from "../project/index.ts";
import { formatCount } from "../text/index.ts";
import { BadLink, type Link } from "./link.ts";

/** Named one by one, so that no setting which writes files or names a site can travel by default. */
export const SHARED_SECTIONS = [
  "tables",
  "formulas",
  "sheets",
  "simulations",
  "studies",
  "roles",
  "targets",
  "charts",
  "pins",
] as const;

const MAX_EDITS = 100_000;
/** Each of these reads `workbench.json` or lists the folder again. */
const MAX_STRUCTURAL_EDITS = 1000;

export function isShareable(edit: StoredEdit): boolean {
  if (edit.kind !== "config") {
    const name = nameOf(edit.kind === "file" ? edit.path : (edit.home?.file ?? ""));
    return name !== CONFIG_FILE && name !== MANIFEST_FILE;
  }
  return isSharedSection(edit.path[0]) && (edit.after === undefined || isOneValue(edit.after));
}

export function expectFewEdits(count: number): void {
  if (count > MAX_EDITS) throw tooMany(MAX_EDITS, "edits");
}

/** Throws `BadLink` for a link that holds what none may. */
export function expectPermitted({ edits, files = [] }: Link): void {
  const structural = edits.filter((edit) => !("table" in edit));
  expectFewEdits(edits.length);
  if (structural.length > MAX_STRUCTURAL_EDITS)
    throw tooMany(MAX_STRUCTURAL_EDITS, "edits to settings and files");
  const configs = files.filter(([path]) => nameOf(path) === CONFIG_FILE);
  if (edits.every(isShareable) && configs.every(([, bytes]) => isShareableConfig(bytes))) return;
  throw new BadLink(
    "This link tries to change settings that no link may, such as the exports or the published address, so it was not opened.",
  );
}

function isShareableConfig(bytes: string): boolean {
  const { json, unreadable } = readConfig(strFromU8(strToU8(bytes, true)));
  const keys = Object.keys(json ?? {});
  return !unreadable && keys.every((key) => key === "version" || isSharedSection(key));
}

function isSharedSection(key: unknown): boolean {
  return SHARED_SECTIONS.some((section) => section === key);
}

/** A subfolder may be opened as a project too, and a disk may ignore letter case. */
function nameOf(path: string): string | undefined {
  return path.split("/").at(-1)?.toLowerCase();
}

/** The text is spliced into the file, where anything past the value would become other settings. */
function isOneValue(text: string): boolean {
  return peek(() => jsonTextAt(text, [])) === text;
}

function tooMany(limit: number, things: string): BadLink {
  return new BadLink(
    `This link holds more than ${formatCount(limit)} ${things}, which is the limit. That many travel as a zip, from Export.`,
  );
}
