import { writeName } from "../../formula/index.ts";
import { keysOf, type Project, type StudyDeclaration } from "../../project/index.ts";
import { freeNameAmong, valueAt, valueText } from "../../table/index.ts";
import { studyOf, type Survey } from "../survey/index.ts";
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
  const axis = freeNameAmong([...inputs, ...metrics], column);
  const key = valueText(valueAt(keysOf(catalog, table), row));
  const set = { table, row: key, column, to: writeName(axis) };
  return { ...studyOf(survey, { axes: { [axis]: [...values] } }), set };
}
