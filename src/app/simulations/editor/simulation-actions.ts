import { parameterOf } from "../../../core/model/index.ts";
import {
  configEdit,
  findModel,
  jsonAt,
  peek,
  type Project,
  usesOfSimulation,
} from "../../../core/project/index.ts";
import { findNamed } from "../../../core/table/index.ts";
import { commitOnceConfirmed } from "../../grid/actions/confirm-uses.tsx";
import { type Address, navigate, useAddress } from "../../state/address.ts";
import { commit } from "../../state/history.ts";
import { showPane } from "../../state/narrow.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { fittingInputs, type GivenInputs, underNewNames } from "./given-inputs.ts";
import { freeSimulationName, simulationEdits, type SimulationWork } from "./simulation-edits.ts";

/** The simulation that the preview pane shows. */
export function shownSimulation({ config }: Project, { view, model = "" }: Address) {
  if (view !== "simulation") return undefined;
  return (findNamed(config.simulations, model) ?? config.simulations[0])?.name;
}

/** Shows a simulation's results. Any `inputs` take the place of all that the address has for it. */
export function showSimulation(name: string, inputs?: GivenInputs): void {
  const declared = (inputs && findModel(currentProject(), name)?.inputs) ?? [];
  const parameters = declared.map((input) => [parameterOf(input), inputs?.[input.name]]);
  showPane("preview");
  navigate({ view: "simulation", model: name, ...Object.fromEntries(parameters) });
}

/** Commits the simulation as one step, and shows it with the inputs of its example. */
export function saveSimulation(work: SimulationWork, inputs: GivenInputs): void {
  const name = work.draft.name.trim();
  const label = `${work.saved === undefined ? "Add" : "Edit"} the simulation ${name}`;
  if (!commit(label, (project) => simulationEdits(project, work))) return;
  closeDialog();
  const given = underNewNames(inputs, work.draft.renames);
  showSimulation(
    name,
    peek(() => fittingInputs(currentProject(), name, given)),
  );
}

export function duplicateSimulation(name: string): void {
  const project = currentProject();
  const copy = freeSimulationName(project, name);
  const entry = jsonAt(project.config.json, ["simulations", name]);
  const plan = () => [configEdit(project, ["simulations", copy], entry)];
  if (commit(`Duplicate the simulation ${name}`, plan)) showSimulation(copy);
}

/** Asks first if anything uses it. */
export function deleteSimulation(name: string): void {
  commitOnceConfirmed({
    label: `Delete the simulation ${name}`,
    plan: (project) => [configEdit(project, ["simulations", name], undefined)],
    usersIn: (project) => usesOfSimulation(project, name),
    onDone() {
      closeDialog();
      if (useAddress.getState().model === name) navigate({ model: undefined }, { replace: true });
    },
  });
}
