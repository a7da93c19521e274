import { chartAt, chartPage, sliderParameter, SURVEY_SEED } from "../analysis/index.ts";
import { givenIn, type Inputs, parameterOf } from "../model/index.ts";
import type { ShownRuns } from "../plugins/index.ts";
import {
  type ChartDeclaration,
  codeModelsOf,
  type Declared,
  findModel,
  inputsFor,
  hasRulesFor,
  listingOf,
  modelsOf,
  type Part,
  type Project,
  simulationsOf,
  validOrThrow,
} from "../project/index.ts";
import { seedOfRun } from "../random/index.ts";
import { findNamed, fingerprintOf, orUndefined } from "../table/index.ts";
import { type Address, blamingAddress } from "./address.ts";
import { pictureFingerprint, tableFingerprint } from "./fingerprints.ts";

/** Enough to show up a generator that behaves otherwise, and few enough to make on every edit. */
const RUNS_SAMPLED = 8;

/** The result that an address shows. */
export interface LinkSubject {
  /** Completes "the sender's …". */
  readonly noun: string;
  readonly roots: readonly Part[];
  /** The parameters that decide the result, with their defaults. Others only change its look. */
  readonly settings: Address;
  /** Whether the fingerprint covers all that is shown, and not only the first of many runs. */
  readonly isWhole: boolean;
  /** Throws a `Failure` where the view shows a problem. */
  readonly fingerprint: (project: Project) => string;
  /** The parameters whose defaults come from the tables, which a reader's tables may not share. */
  readonly pinned: (project: Project) => Address;
}

const SURVEY_PARAMETERS = [
  "survey",
  "seeds",
  "metric",
  "against",
  "find",
  "sweep",
  "span",
  "target",
];

export function subjectOf(project: Project, address: Address): LinkSubject {
  if (address.view === "survey") return surveyOf(project, address);
  const simulation = address.view === "simulation" && simulationOf(project, address);
  if (simulation) return simulation;
  const own = address.view === "model" && ownModelOf(project, address);
  if (own) return own;
  const views = project.runtime.games.flatMap((game) => game.views);
  const view = views.find(({ name }) => name === address.view);
  return view ? runsOf(view.shows(address), address) : chartsOf(project, address);
}

function runsOf({ model, many, plural }: ShownRuns, address: Address): LinkSubject {
  const { name } = model;
  const { view, seed = "" } = address;
  const inputs = model.inputs.map((input) => [
    parameterOf(input),
    address[parameterOf(input)] || (input.kind === "key" ? undefined : String(input.default)),
  ]);
  const keyInputs = model.inputs.filter(({ kind }) => kind === "key");
  const withInputs = <Value>(project: Project, read: (given: Inputs) => Value) =>
    blamingAddress(() => read(inputsFor(project, model, givenIn(model, address))));
  const runsIn = (project: Project, given: Inputs) =>
    Array.from({ length: many ? RUNS_SAMPLED : 1 }, (_, number) => {
      const run = project.runtime.runOf(project, model, given, seedOfRun(seed, number));
      // A declared model's fingerprint covers its metrics, without the digits that differ between engines.
      return (model.definition ?? model.code) ? run.fingerprint : [run.fingerprint, run.metrics];
    });
  return {
    noun: many ? `set of ${plural ?? `${name}s`}` : name,
    roots: [{ kind: "model", name }],
    settings: { view, seed, ...Object.fromEntries(inputs), ...many },
    isWhole: !many,
    fingerprint: (project) => fingerprintOf(withInputs(project, (given) => runsIn(project, given))),
    pinned: (project) =>
      withInputs(project, (given) =>
        Object.fromEntries(
          keyInputs.map((input) => [parameterOf(input), String(given[input.name])]),
        ),
      ),
  };
}

/** The view shows one run of its seed, or else many from the usual one. */
function simulationOf(project: Project, address: Address): LinkSubject | undefined {
  const simulations = simulationsOf(project);
  const model = findNamed(simulations, address.model ?? "") ?? simulations[0];
  if (!model) return undefined;
  const chosen = { model: model.name };
  const many = { seeds: address.seeds, exact: address.exact };
  const runs =
    address.simulation === "run"
      ? runsOf({ model }, address)
      : runsOf({ model, many }, { ...address, seed: SURVEY_SEED });
  return {
    ...runs,
    noun: runs.isWhole ? "run" : "simulation",
    settings: { ...runs.settings, ...chosen },
    pinned: (current) => ({ ...runs.pinned(current), ...chosen }),
  };
}

/** The tab of a studio's own model shows one run of its seed, or else many from the usual one. */
function ownModelOf(project: Project, address: Address): LinkSubject | undefined {
  const model = findNamed(codeModelsOf(project), address.model ?? "");
  if (!model) return undefined;
  const { show = "", seeds, maps } = address;
  const runs = ["seeds", "heat", "results"].includes(show)
    ? runsOf({ model, many: { show, seeds, maps } }, { ...address, seed: SURVEY_SEED })
    : runsOf({ model }, address);
  return {
    ...runs,
    noun: runs.isWhole ? "run" : "set of runs",
    settings: { ...runs.settings, model: model.name },
  };
}

function surveyOf(project: Project, address: Address): LinkSubject {
  const equipped = modelsOf(project).filter((model) => hasRulesFor(project, model));
  const model =
    address.model === "targets"
      ? undefined
      : (findModel(project, address.model ?? "") ?? equipped[0]);
  const chosen = { model: model?.name ?? "targets" };
  const parameters = Object.fromEntries(SURVEY_PARAMETERS.map((name) => [name, address[name]]));
  const settings = { ...chosen, ...parameters };
  const runs = model && runsOf({ model, many: settings }, { ...address, seed: SURVEY_SEED });
  const targets = project.config.targets.map(({ name }): Part => ({ kind: "target", name }));
  return {
    noun: "survey",
    roots: runs?.roots ?? targets,
    settings: runs?.settings ?? { view: "survey", ...settings },
    isWhole: false,
    fingerprint: (current) => runs?.fingerprint(current) ?? "",
    pinned: (current) => ({ ...runs?.pinned(current), ...chosen }),
  };
}

function chartsOf(start: Project, address: Address): LinkSubject {
  const { group, shown } = chartPage(start, address.charts);
  if (group === undefined) return tableOf(start, address);
  const sliders = Object.entries(address).filter(([key]) => key.startsWith(sliderParameter("")));
  const drawn = (project: Project, declared: Declared<ChartDeclaration>) => {
    const request = { path: declared.path, chart: validOrThrow(declared) };
    return pictureFingerprint(chartAt(project, request, address));
  };
  return {
    noun: "page of charts",
    roots: shown.map(({ name }) => ({ kind: "chart", name })),
    settings: { view: "curves", charts: group, ...Object.fromEntries(sliders) },
    isWhole: true,
    fingerprint: (project) =>
      fingerprintOf(shown.map((chart) => orUndefined(() => drawn(project, chart)) ?? "").sort()),
    pinned: () => ({ charts: group }),
  };
}

/** With no charts to show, the open table is all that there is to see. */
function tableOf(project: Project, { table = "" }: Address): LinkSubject {
  const name = (listingOf(project, table) ?? project.directory[0])?.name ?? table;
  return {
    noun: "table",
    roots: [{ kind: "table", name }],
    settings: { view: "curves", table: name },
    isWhole: true,
    fingerprint: (shared) => tableFingerprint(shared.table(name).columns),
    pinned: () => ({ table: name }),
  };
}
