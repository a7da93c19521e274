import {
  BadInput,
  type Input,
  type Inputs,
  type Limits,
  type Model,
  type Prepared,
  readInputs,
  RuleSource,
} from "../../model/index.ts";
import {
  type ColumnAddress,
  Failure,
  findNamed,
  foldName,
  memoize,
  once,
  orFailure,
  type Plain,
} from "../../table/index.ts";
import { type Project, query } from "../state/index.ts";
import { atPlace, configOf, listingOf, rowLabel } from "../tables/index.ts";
import { watchCatalog } from "./watch-catalog.ts";

/** The table that plays a role. */
export const tableForRole = query(
  (project, role: string) => findNamed(configOf(project).roles, role)?.value ?? role,
);

export function modelNamed({ runtime }: Project, name: string): Model {
  const model = runtime.models.find((known) => known.name === name);
  if (!model) throw new Error(`There is no model named ${name}.`);
  return model;
}

function rulesOf(project: Project, catalog = project.catalog): RuleSource {
  const { runtime } = project;
  const tableFor = (role: string) => tableForRole(project, role);
  return new RuleSource(catalog, tableFor, runtime.shared.bind(runtime));
}

/** Only a model knows what it reads, so it is watched as it prepares its rules. */
const preparationQuery = memoize((model: Model) =>
  query((project) => {
    const { catalog, columns, fingerprint } = watchCatalog(project.catalog);
    const prepared = orFailure(() =>
      atPlace({ config: ["formulas"] }, () => model.prepare(rulesOf(project, catalog))),
    );
    const roles = model.roles.map((role) => tableForRole(project, role));
    return { prepared, columns, fingerprint: once(() => roles.join() + fingerprint()) };
  }),
);

export function prepare<Ready extends Prepared>(project: Project, model: Model<Ready>): Ready;
export function prepare(project: Project, model: Model): Prepared {
  const { prepared } = preparationQuery(model)(project);
  if (prepared instanceof Failure) throw prepared;
  return prepared;
}

/** The columns that a model reads, or reads before it meets a bad rule. */
export function columnsReadBy(project: Project, model: Model): readonly ColumnAddress[] {
  return preparationQuery(model)(project).columns;
}

/** Equal in two projects whenever the model reads the same in both. Throws for bad rules. */
export function rulesFingerprint(project: Project, model: Model): string {
  prepare(project, model);
  return preparationQuery(model)(project).fingerprint();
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
