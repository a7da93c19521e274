import { Blocks } from "lucide-react";
import { useEffect } from "react";
import type { CodeModel } from "../../core/model/index.ts";
import { codeModelNamed, inputsFor, peek, type Project } from "../../core/project/index.ts";
import { findNamed } from "../../core/table/index.ts";
import { PinPicture } from "../pictures/run-card.tsx";
import { useCodeRun } from "../pictures/use-code-run.ts";
import { FindSeed } from "../preview/frame/find-seed.tsx";
import { InputControls } from "../preview/input-controls.tsx";
import { PinnedSeeds } from "../preview/pinned-seeds.tsx";
import { SeedControl } from "../preview/seed-control.tsx";
import { useInputs, useSeed } from "../preview/use-model.ts";
import { useWholeModel } from "../preview/use-whole-model.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { useLastReady } from "../results/use-last-ready.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import { HeatMode } from "./heat-mode.tsx";
import { useModes } from "./modes.ts";
import { ResultsMode } from "./results-mode.tsx";
import { RunMode } from "./run-mode.tsx";
import { SeedsMode } from "./seeds-mode.tsx";
import frame from "../preview/frame/run-view.module.css";

/** The tab of one of the studio's own models. */
export default function ModelView() {
  const project = usePreviewProject();
  const asked = useParameter("model");
  const { models } = project.saved.config;
  const entry = asked === undefined ? models[0] : findNamed(models, asked);
  useEffect(() => {
    if (entry && entry.name !== asked) navigate({ model: entry.name }, { replace: true });
  }, [entry, asked]);
  if (entry) return <Declared key={entry.name} project={project} name={entry.name} />;
  return (
    <Message icon={Blocks} title={`This project has no model${asked ? ` named ${asked}` : " yet"}`}>
      <p>A studio’s own models are listed under “models” in workbench.json.</p>
      <Button onClick={() => navigate({ view: "more" })}>Add a model</Button>
    </Message>
  );
}

function Declared({ project, name }: { readonly project: Project; readonly name: string }) {
  return (
    <WhenReady outcome={useOutcome(project, codeModelNamed, name)} subject={name}>
      {(model) => <Chosen project={project} model={model} />}
    </WhenReady>
  );
}

function Chosen({ project, model }: { readonly project: Project; readonly model: CodeModel }) {
  const seed = useSeed();
  const runs = useCodeRun(project, model);
  const modes = useModes(runs);
  const whole = useWholeModel(project, model.name);
  const outcome = useInputs(project, model);
  // The last inputs stand while changed code is loading, so that the picture does not blink.
  const last = useLastReady(outcome);
  const inputs = useStable(outcome.status === "failed" ? undefined : last?.value);
  const setup = inputs && { project, model, inputs };
  const mode = modes.value;
  return (
    <div className={frame.view}>
      <div className={frame.controls}>
        <div className={frame.toolbar}>
          <SeedControl model={model}>
            <PinnedSeeds
              {...{ model, seed }}
              address={{ show: "run" }}
              picture={(pin) => {
                const own = peek(() => inputsFor(project, model, pin.inputs ?? {}));
                return own && <PinPicture {...{ project, model }} inputs={own} seed={pin.seed} />;
              }}
            />
          </SeedControl>
          <FindSeed model={model} />
          <Segments label="Show" {...modes} />
        </div>
        {model.inputs.length > 0 && <InputControls model={model} />}
      </div>
      {/* Only the model as a whole can show that one seed gives two results. */}
      {mode === "run" && whole.status === "failed" && runs.edited.status === "ready" && (
        <div className={frame.strip}>
          <ProblemList problems={whole.problems} />
        </div>
      )}
      {mode === "run" && <RunMode {...{ project, model, runs }} />}
      {mode !== "run" && !setup && <WhenReady outcome={outcome} subject={model.name} />}
      {mode === "seeds" && setup && (
        <SeedsMode
          {...setup}
          seed={seed}
          run={runs.edited.status === "ready" ? runs.edited.value : undefined}
        />
      )}
      {mode === "heat" && setup && <HeatMode {...setup} />}
      {mode === "results" && setup && <ResultsMode {...setup} />}
    </div>
  );
}
