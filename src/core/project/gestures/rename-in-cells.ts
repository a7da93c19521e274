import {
  isPlainName,
  quote,
  type Rename,
  type RenamedText,
  renameInTexts,
  type StoredMention,
} from "../../formula/index.ts";
import { columnShape, type Edit, everyRow, fail, foldName, valueAt } from "../../table/index.ts";
import { namesInCells, shapeCatalog } from "../dependencies/index.ts";
import { cellEdit } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { storedValues } from "../tables/index.ts";

/** A name as a text spells it, with `params[2]` as `params.2`. */
function writtenName({ text, start, end }: StoredMention): string {
  return foldName(
    text
      .slice(start, end)
      .replace(/\[['"]?(.*?)['"]?\]/g, ".$1")
      .replace(/^\./, ""),
  );
}

/**
 * Carries a rename into the formulas that tables keep in their cells. It fails where that would
 * break them, here or in the game, which knows a column only by the name that it has in its file.
 */
export function renameInCells(project: Project, rename: Rename, changesFile: boolean): Edit[] {
  const catalog = shapeCatalog(project);
  const all = namesInCells(project);
  const column =
    rename.kind === "column" && all[0] && columnShape(catalog, rename.table, rename.column);
  const isInFile = column && (column.origin === "file" || column.origin === "array");
  const fileName = isInFile ? foldName(column.fileName ?? column.name) : undefined;
  const stillValid = column && !changesFile ? [fileName, foldName(String(rename.to))] : [];
  const mentions = all.filter((mention) => !stillValid.includes(writtenName(mention)));

  function obstacleTo(renamed: RenamedText): string | undefined {
    const { cell, isDerived, other } = renamed;
    if (!cell || isDerived || columnShape(catalog, cell.table, cell.column).origin !== "file")
      return "that text is computed";
    if (other?.kind === "column")
      return `the same words also stand for ${other.table}.${other.column}`;
    if (!column) return undefined;
    if (!changesFile || writtenName(renamed) !== fileName)
      return "the game would not know the new name";
    return isPlainName(String(rename.to)) ? undefined : "the game could not read the new name";
  }

  return renameInTexts(mentions, rename, catalog).flatMap((renamed) => {
    const { cell, text, start, end, to } = renamed;
    const obstacle = obstacleTo(renamed);
    if (!cell || obstacle) {
      const name = text.slice(start, end);
      const message = `the formula ${quote(text)} uses ${name}, and cannot follow the rename, since ${obstacle}. Change the formula first, or give EVALUATE a value for that name.`;
      fail(cell ?? { config: [] }, message);
    }
    const texts = storedValues(project, cell.table, cell.column);
    return [...everyRow(texts.numbers.length)]
      .filter((row) => valueAt(texts, row) === text)
      .map((row) => cellEdit(project, { ...cell, row }, to));
  });
}
