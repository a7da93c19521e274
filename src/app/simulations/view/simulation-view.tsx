import { Dices, Pencil, Plus } from "lucide-react";
import type { SimulationModel } from "../../../core/model/index.ts";
import { type Project, simulationNamed } from "../../../core/project/index.ts";
import { findNamed } from "../../../core/table/index.ts";
import { InputControls } from "../../preview/input-controls.tsx";
import { useInputs } from "../../preview/use-model.ts";
import { WhenReady } from "../../results/when-ready.tsx";
import { navigate, useParameter } from "../../state/address.ts";
import { reveal } from "../../state/reveal.ts";
import { useChoice } from "../../state/use-choice.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { usePreviewProject } from "../../state/workspace.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, Segments, Select } from "../../ui/fields.tsx";
import { Message } from "../../ui/message.tsx";
import { optionsOf } from "../../ui/options.ts";
import { useStable } from "../../ui/hooks/use-stable.ts";
import { ResultsMode } from "./results-mode.tsx";
import { RunMode } from "./run-mode.tsx";
import styles from "./view.module.css";

const MODES = [
  { value: "results", label: "Results", Mode: ResultsMode },
  { value: "run", label: "One run", Mode: RunMode },
] as const;

const makeOne = () => reveal({ config: ["simulations"] });

export default function SimulationView() {
  const project = usePreviewProject();
  const { simulations } = project.config;
  const chosen = findNamed(simulations, useParameter("model") ?? "") ?? simulations[0];
  return chosen ? <Chosen project={project} name={chosen.name} /> : <Invitation />;
}

function Invitation() {
  return (
    <Message icon={Dices} title="Ask a question that takes dice">
      <p>A simulation rolls dice on your own tables, step after step, and gives the odds.</p>
      <ul className={styles.questions}>
        <li>How often does this hero beat three of those?</li>
        <li>How does gold build up while the foes get harder?</li>
        <li>How many chests does it take to find the rare drop?</li>
      </ul>
      <Button look="primary" icon={Plus} onClick={makeOne}>
        New simulation
      </Button>
    </Message>
  );
}

function Chosen({ project, name }: { readonly project: Project; readonly name: string }) {
  const [mode, modes] = useChoice("simulation", MODES);
  const isExact = useParameter("exact") === "on";
  const outcome = useOutcome(project, simulationNamed, name);
  const model = outcome.status === "ready" ? outcome.value : undefined;
  return (
    <div className={styles.view}>
      <div className={styles.controls}>
        <div className={styles.toolbar}>
          <div className={styles.choice}>
            <Select
              aria-label="Simulation"
              title={model?.note}
              value={name}
              options={optionsOf(project.config.simulations)}
              onChange={(other) => navigate({ model: other })}
            />
            <IconButton
              icon={Pencil}
              label="Edit this simulation"
              onClick={() => reveal({ config: ["simulations", name] })}
            />
            <IconButton icon={Plus} label="New simulation" onClick={makeOne} />
          </div>
          {mode.value === "results" && (
            <span title="Follows every way that the dice can fall, in place of sampling runs.">
              <Checkbox
                label="Exact odds"
                checked={isExact}
                onChange={(isOn) => navigate({ exact: isOn ? "on" : undefined })}
              />
            </span>
          )}
          <Segments label="Show" {...modes} />
        </div>
        {model && model.inputs.length > 0 && <InputControls model={model} />}
      </div>
      <WhenReady outcome={outcome} subject="this simulation">
        {(ready) => <WithInputs key={name} project={project} model={ready} mode={mode} />}
      </WhenReady>
    </div>
  );
}

interface WithInputsProps {
  readonly project: Project;
  readonly model: SimulationModel;
  readonly mode: (typeof MODES)[number];
}

function WithInputs({ project, model, mode }: WithInputsProps) {
  const outcome = useInputs(project, model);
  const inputs = useStable(outcome.status === "ready" ? outcome.value : {});
  return (
    <WhenReady outcome={outcome} subject="this simulation">
      {() => <mode.Mode project={project} model={model} inputs={inputs} />}
    </WhenReady>
  );
}
