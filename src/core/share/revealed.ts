import { CONFIG_FILE } from "../project/index.ts";
import { countOf, listOfNames } from "../text/index.ts";
import { readAddress } from "./address.ts";
import type { Link } from "./link.ts";

/** The sender must see all that a link gives away, in any but a huge project. */
const NAMES_SHOWN = 40;
const listed = (names: readonly string[]) => listOfNames(names, NAMES_SHOWN);

/** All that a link tells whoever has it, a sentence to each kind of thing. */
export function revealedBy({ address, edits, data, files = [] }: Link): string[] {
  const view = Object.entries(readAddress(address)).map(([name, value]) => `${name} ${value}`);
  const edited = edits.map((edit) =>
    edit.kind === "config" ? CONFIG_FILE : edit.kind === "file" ? edit.path : edit.table,
  );
  const tables = files.map(([path]) => path).filter((path) => path !== CONFIG_FILE);
  const lines = [`What is on screen: ${view.join(", ")}.`];
  if (edits.length > 0) {
    const count = countOf(edits.length, "unsaved edit");
    lines.push(`${count}, with the old and new values and their rows, in ${listed(edited)}.`);
  }
  if (files.length === 0) {
    const names =
      data.length === 1 ? "name of the table" : `names of the ${data.length} tables and formulas`;
    return [...lines, `The ${names} behind the result, with fingerprints but no values.`];
  }
  if (tables.length > 0) lines.push(`Everything in ${listed(tables)}.`);
  return [...lines, `The formulas, settings and notes in ${CONFIG_FILE} that this view uses.`];
}
