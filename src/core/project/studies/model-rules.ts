import { shapeOf } from "../../formula/index.ts";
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
  fail,
  Failure,
  findNamed,
  fingerprintOf,
  foldName,
  memoize,
  once,
  orFailure,
  orUndefined,
  type Place,
  type Plain,
  type Problem,
  valuesOf,
  valueText,
} from "../../table/index.ts";
import { type Project, query } from "../state/index.ts";
import { atPlace, bindingsOf, configOf, keysOf, listingOf, rowLabel } from "../tables/index.ts";
import { codeModelNamed, simulationNamed } from "./models.ts";
import { watchCatalog } from "./watch-catalog.ts";

/** The table that plays a role. */
export const tableForRole = query(
  (project, role: string) => findNamed(configOf(project).roles, role)?.value ?? role,
);

/** `codes` gains the stamps of whatever code and data are asked for. */
function rulesOf(project: Project, catalog = project.catalog, codes: string[] = []): RuleSource {
  const { runtime } = project;
  const tableFor = (role: string) => tableForRole(project, role);
  const keysAt = (table: string, place: Place) =>
    keysOf(catalog, atPlace(place, () => shapeOf(table, catalog)).name);
  function readAll(table: string, place: Place): void {
    if (listingOf(project, table)?.kind === "study")
      fail(place, `${table} is a study, which a model cannot read.`);
    const { name, columns } = atPlace(place, () => shapeOf(table, catalog));
    for (const column of columns) {
      if (column.items) readAll(column.items.table, place);
      else catalog.values(name, column.name);
    }
  }
  function code(model: string) {
    const found = {
      code: runtime.codeOf(project, model),
      data: runtime.codeDataOf(project, model),
    };
    // A file that only looks like a table is no fault of the code that imports it.
    for (const { name, origin } of found.code.imports?.length ? bindingsOf(project) : [])
      if (origin.files.some(({ path }) => found.code.imports?.includes(path)))
        orUndefined(() => readAll(name, { table: name }));
    codes.push(found.code.stamp, found.data.key);
    return found;
  }
  return new RuleSource(
    { catalog, keysOf: keysAt, readAll, code, shared: runtime.shared.bind(runtime) },
    tableFor,
  );
}

/** Only a model knows what it reads, so it is watched as it prepares its rules. */
const preparationQuery = memoize((model: Model) =>
  query((project) => {
    const { catalog, columns, fingerprint } = watchCatalog(project.catalog);
    const codes: string[] = [];
    const prepared = orFailure(() =>
      atPlace({ config: ["formulas"] }, () => model.prepare(rulesOf(project, catalog, codes))),
    );
    const roles = model.roles.map((role) => tableForRole(project, role));
    const definition = fingerprintOf({ ...(model.definition ?? model.code), note: undefined });
    return {
      prepared,
      columns,
      fingerprint: once(() => roles.join() + definition + codes.join() + fingerprint()),
    };
  }),
);

/** A simulation may be defined otherwise in another version of the project. */
function versionIn(project: Project, model: Model): Model {
  if (model.code) return codeModelNamed(project, model.name);
  return model.definition ? simulationNamed(project, model.name) : model;
}

const preparationOf = (project: Project, model: Model) =>
  preparationQuery(versionIn(project, model))(project);

export function prepare<Ready extends Prepared>(project: Project, model: Model<Ready>): Ready;
export function prepare(project: Project, model: Model): Prepared {
  const { prepared } = preparationOf(project, model);
  if (prepared instanceof Failure) throw prepared;
  return prepared;
}

/** The columns that a model reads, or reads before it meets a bad rule. */
export function columnsReadBy(project: Project, model: Model): readonly ColumnAddress[] {
  return preparationOf(project, model).columns;
}

/** Equal in two projects whenever the model reads the same in both. Throws for bad rules. */
export function rulesFingerprint(project: Project, model: Model): string {
  prepare(project, model);
  return preparationOf(project, model).fingerprint();
}

/** The roles of a model that no table plays. */
export function missingRoles(project: Project, model: Model): string[] {
  return model.roles.filter((role) => !listingOf(project, tableForRole(project, role)));
}

/** Whether the project has every table and formula that a model asks for, valid or not. */
export function hasRulesFor(project: Project, model: Model): boolean {
  const formulas = new Set(project.catalog.formulaNames().map(foldName));
  return (
    missingRoles(project, model).length === 0 &&
    model.formulas.every((name) => formulas.has(foldName(name)))
  );
}

/** Entries that hide another model. One of a game that this project does not play is no loss. */
export function modelClashes(project: Project): Problem[] {
  const taken = project.runtime.models.filter((model) => hasRulesFor(project, model));
  const declared = [...project.config.models, ...project.config.simulations];
  return declared
    .filter(({ name }, index) => findNamed([...taken, ...declared.slice(0, index)], name))
    .map(({ name, path }) => ({
      place: { config: path },
      message: `another model is named ${name}. Rename this one.`,
    }));
}

/** The table whose keys an input takes. */
export function tableOfInput(project: Project, input: Input & { kind: "key" }): string {
  return "table" in input ? input.table : tableForRole(project, input.role);
}

const rowKeys = query((project, table: string) =>
  valuesOf(rulesOf(project).keysOf(table, { config: ["simulations"] })).map(valueText),
);

function keysFor(project: Project, input: Input & { kind: "key" }): readonly string[] {
  return "table" in input
    ? rowKeys(project, input.table)
    : choicesFor(project, input).map(({ key }) => key);
}

/** The values that a key input may take, each with the label that a person sees. */
export function choicesFor(project: Project, input: Input & { kind: "key" }) {
  if ("table" in input) {
    const keys = rowKeys(project, input.table);
    const { name } = shapeOf(input.table, project.catalog);
    return keys.map((key, row) => ({ key, label: rowLabel(project.catalog, name, row) }));
  }
  const table = rulesOf(project).table(input.role);
  const choices = new Map<string, string>();
  const shape = project.catalog.shape(table.name);
  const namesRows = shape?.key.length === 1 && foldName(shape.key[0]!) === foldName(input.column);
  for (const row of table.rows) {
    const key = row.text(input.column);
    choices.set(key, namesRows ? rowLabel(project.catalog, table.name, row.index) : key);
  }
  return [...choices].map(([key, label]) => ({ key, label }));
}

type GivenInputs = Readonly<Record<string, Plain | undefined>>;

function readWithLimits(project: Project, model: Model, given: GivenInputs) {
  // A simulation's own problems say best why an input's table cannot be read.
  if (model.definition ?? model.code) prepare(project, model);
  const inputs = readInputs(versionIn(project, model), given, (input) => keysFor(project, input));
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
