import { writeName } from "../../formula/syntax/syntax.ts";
import type { StudyDeclaration } from "../../project/config/sheet-schema.ts";
import type { Project } from "../../project/state/project.ts";
import { keysOf } from "../../project/tables/keys.ts";
import { findNamed, freeName } from "../../table/names.ts";
import { valueText } from "../../table/value.ts";
import { valueAt } from "../../table/vector.ts";
import { studyOf, type Survey } from "../survey/survey.ts";
import type { Sweep } from "./sweep.ts";

/** The study that runs a survey at each value of a cell, or of an input by its name. */
export function sweepStudy(
  { catalog }: Project,
  survey: Survey,
  swept: Sweep["swept"],
  values: Sweep["values"],
): StudyDeclaration {
  if (typeof swept === "string") return studyOf(survey, { axes: { [swept]: [...values] } });
  const { table, row, column } = swept;
  const { inputs, metrics } = survey.model;
  // An axis with an input's name would feed that input.
  const axis = freeName(column, (name) => findNamed([...inputs, ...metrics], name) !== undefined);
  const key = valueText(valueAt(keysOf(catalog, table), row));
  return {
    ...studyOf(survey, { axes: { [axis]: [...values] } }),
    set: { table, row: key, column, to: writeName(axis) },
  };
}
