import type { SimulationDeclaration } from "../../../core/model/index.ts";
import {
  configEdit,
  expectFreeSimulation,
  inSequence,
  namesInSimulation,
  type Project,
  renameAll,
  renameSimulation,
  replaceSetting,
  simulationNamed,
  usesOfRemovedNames,
} from "../../../core/project/index.ts";
import { type Edit, fail, findNamed, freeNameAmong, sameJson } from "../../../core/table/index.ts";
import { readDraft, type SimulationDraft } from "./draft.ts";

/** What the editor is making: a new simulation, or the project's own of the name `saved`. */
export interface SimulationWork {
  readonly draft: SimulationDraft;
  readonly saved?: string | undefined;
}

export function freeSimulationName({ config, runtime }: Project, wanted: string): string {
  return freeNameAmong([...config.simulations, ...runtime.models], wanted);
}

/** The project with a simulation laid over it, for trying out. */
export function withSimulation(project: Project, name: string, declaration: SimulationDeclaration) {
  return project.apply([configEdit(project, ["simulations", name], declaration)]);
}

/** The draft's renames, made in all that is built on the saved simulation. */
function renameEdits(project: Project, { draft, saved: simulation }: SimulationWork): Edit[] {
  if (simulation === undefined) return [];
  const renamings = draft.renames.filter(
    ({ kind, from, to }) =>
      from !== to && findNamed(namesInSimulation(project, simulation, kind), from),
  );
  return renameAll(
    project,
    renamings.map((each) => ({ ...each, simulation })),
  );
}

/** What uses an input, a line or a result that the draft has dropped. */
export function usesLeftBehind(project: Project, work: SimulationWork) {
  if (work.saved === undefined) return [];
  const renamed = project.apply(renameEdits(project, work));
  const edited = withSimulation(renamed, work.saved, readDraft(work.draft).declaration);
  return usesOfRemovedNames(renamed, edited, work.saved);
}

/** The edits that apply a draft whose names are settled. Fails unless it is free of mistakes. */
export function simulationEdits(project: Project, work: SimulationWork): Edit[] {
  const { draft, saved } = work;
  const name = draft.name.trim();
  const path = ["simulations", saved ?? name];
  expectFreeSimulation(project, name, saved);
  const { declaration, faults } = readDraft(draft);
  for (const fault of faults.values()) fail({ config: path }, fault);
  if (Object.keys(declaration.results).length === 0) fail({ config: path }, "it needs a result.");
  if (
    saved !== undefined &&
    !sameJson(findNamed(project.config.simulations, saved)?.value, draft.original)
  )
    fail(
      { config: path },
      "it has changed on disk since you opened it. Duplicate keeps your version beside it.",
    );
  return inSequence(project, [
    (now) => renameEdits(now, work),
    (now) => replaceSetting(now, path, declaration),
    (now) => {
      now.prepare(simulationNamed(now, saved ?? name));
      return renameSimulation(now, saved ?? name, name);
    },
  ]);
}
