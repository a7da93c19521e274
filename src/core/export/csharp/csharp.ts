import { membersText, type Project } from "../../project/index.ts";
import { type Column, orUndefined, type Problem, type Table } from "../../table/index.ts";
import { bytesOf, type Exported } from "../output/index.ts";
import { membersOf } from "./enums.ts";
import { type ReferencedEnum, typingOf } from "./fields.ts";
import type { EnumHistory } from "./history.ts";
import { enumName, fieldNamer, pascalCase, typeNamer } from "./names.ts";
import { numberMembers } from "./numbering.ts";
import { csharpSource, type Field, type Unit } from "./source.ts";

/** A file for each table: an enum with attributes if it has one key column, or else an array. */
export function csharpExport(
  project: Project,
  tables: readonly Table[],
  namespace: string,
  history: EnumHistory,
): Exported {
  const notes: Problem[] = [];
  const members = new Map<string, string>();
  const claim = typeNamer();
  const stems = tables.map(({ name }) => claim(pascalCase(name, "Table")));
  const units = tables.map((table, index): Unit => {
    const stem = stems[index]!;
    const [row, rows] = [claim(`${stem}Row`), claim(`${stem}Table`)];
    const names = { file: `${stem}.cs`, key: enumName(stem, claim), row, table: rows };
    return { table, names, members: membersOf(table, notes) };
  });

  const unitOf = new Map(units.map((unit) => [unit.table.name, unit]));

  function targetOf(unit: Unit, column: Column): ReferencedEnum | undefined {
    if (column.ref === undefined) return undefined;
    const link = orUndefined(() => project.catalog.link(unit.table.name, column.name));
    const target = link && unitOf.get(link.table);
    if (!link || !target?.members) return undefined;
    const { key } = target.names;
    // Inside an enum, a member hides a type of its name.
    const isHidden = unit.members?.some(({ name }) => name === key);
    return { type: isHidden ? `global::${namespace}.${key}` : key, members: target.members, link };
  }

  const files = units.map((unit) => {
    const claimField = fieldNamer(unit.names.row);
    const fields = unit.table.columns.map((column): Field => ({
      ...typingOf(unit.table, column, targetOf(unit, column), notes),
      name: claimField(pascalCase(column.name, "Column")),
      column,
    }));
    const numbering = numberMembers(project, unit, fields, history, notes);
    if (numbering.recorded.length > 0)
      members.set(unit.table.name, membersText(numbering.recorded));
    const source = csharpSource(unit, fields, numbering, namespace);
    return [unit.names.file, bytesOf(source)] as const;
  });
  return { files: new Map(files), notes, members };
}
