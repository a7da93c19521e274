import { Dices } from "lucide-react";
import { jsonAt, type Project } from "../../core/project/index.ts";
import { type Problem, sameJson } from "../../core/table/index.ts";
import { shownSimulation, showSimulation } from "../simulations/editor/simulation-actions.ts";
import { useAddress } from "../state/address.ts";
import { ListItem } from "./list/table-item.tsx";

interface SimulationItemsProps {
  readonly project: Project;
  readonly simulations: Project["config"]["simulations"];
  readonly problems: readonly Problem[];
}

/** Simulations in the list of tables. Each opens beside the grid, and leaves the open table there. */
export function SimulationItems({ project, simulations, problems }: SimulationItemsProps) {
  const shown = useAddress((address) => shownSimulation(project, address));
  return simulations.map(({ name, path }) => {
    const isEdited = !sameJson(
      jsonAt(project.config.json, path),
      jsonAt(project.saved.config.json, path),
    );
    const hasError = problems.some(
      ({ place, severity }) =>
        !severity && "config" in place && sameJson(place.config.slice(0, 2), path),
    );
    return (
      <ListItem
        key={name}
        {...{ name, isEdited, hasError }}
        icon={Dices}
        aria-current={name === shown}
        onClick={() => showSimulation(name)}
      />
    );
  });
}
