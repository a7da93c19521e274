import { BadInput, readInputs } from "../models/inputs.ts";
import type { Input, Inputs, Limits, Model, Prepared } from "../models/model.ts";
import { RuleSource } from "../models/rule-source.ts";
import { getOrMake } from "../table/maps.ts";
import { findNamed, foldName } from "../table/names.ts";
import type { Plain } from "../table/value.ts";
import { configOf } from "./bindings.ts";
import { atPlace } from "./at-place.ts";
import { listingOf } from "./directory.ts";
import { derived, type Query } from "./derived.ts";
import { rowLabel } from "./keys.ts";
import type { Project } from "./project.ts";

/** The table that plays a role. */
export const tableForRole = derived(
  (project, role: string) => findNamed(configOf(project).roles, role)?.value ?? role,
);

function rulesOf(project: Project): RuleSource {
  return new RuleSource(project.catalog, (role) => tableForRole(project, role));
}

/** A query for a model's checked rules, which stay the same object until one of them is edited. */
function preparing<Ready extends Prepared>(model: Model<Ready>): Query<[], Ready> {
  return derived((project) =>
    atPlace({ config: ["formulas"] }, () => model.prepare(rulesOf(project))),
  );
}

const preparations = new WeakMap<Model, Query<[], Prepared>>();

export function prepare<Ready extends Prepared>(project: Project, model: Model<Ready>): Ready;
export function prepare(project: Project, model: Model): Prepared {
  return getOrMake(preparations, model, preparing)(project);
}

/** The roles of a model that no table plays. */
export function missingRoles(project: Project, model: Model): string[] {
  return model.roles.filter((role) => !listingOf(project, tableForRole(project, role)));
}

/** Whether the project has every table and formula that a model asks for, sound or not. */
export function isEquipped(project: Project, model: Model): boolean {
  const formulas = new Set(project.catalog.formulaNames().map(foldName));
  return (
    missingRoles(project, model).length === 0 &&
    model.formulas.every((name) => formulas.has(foldName(name)))
  );
}

/** The values that a key input may take, each with the label that a person sees. */
export function choicesFor(project: Project, input: Input & { kind: "key" }) {
  const table = rulesOf(project).table(input.role);
  const choices = new Map<string, string>();
  const shape = project.catalog.shape(table.name);
  const namesRows =
    shape?.key.length === 1 && shape.key[0]?.toLowerCase() === input.column.toLowerCase();
  for (const row of table.rows) {
    const key = row.text(input.column);
    choices.set(key, namesRows ? rowLabel(project.catalog, table.name, row.index) : key);
  }
  return [...choices].map(([key, label]) => ({ key, label }));
}

type GivenInputs = Readonly<Record<string, Plain | undefined>>;

function readWithLimits(project: Project, model: Model, given: GivenInputs) {
  const keysOf = (input: Input & { kind: "key" }) =>
    choicesFor(project, input).map(({ key }) => key);
  const inputs = readInputs(model, given, keysOf);
  return { inputs, limits: prepare(project, model).limits?.(inputs) ?? {} };
}

/** How high the rules let some inputs go beside these, such as a depth in a tier. Throws `BadInput`. */
export function limitsFor(project: Project, model: Model, given: GivenInputs): Limits {
  return readWithLimits(project, model, given).limits;
}

/** Checks a model's inputs against this project and fills in the defaults. Throws `BadInput`. */
export function inputsFor(project: Project, model: Model, given: GivenInputs): Inputs {
  const { inputs, limits } = readWithLimits(project, model, given);
  for (const [name, { max, reason }] of Object.entries(limits)) {
    if (Number(inputs[name]) > max)
      throw new BadInput(`${name} must be at most ${max}, not ${inputs[name]}: ${reason}.`);
  }
  return inputs;
}
