import { Braces, Image } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { runAsJson, runStem } from "../../core/export/index.ts";
import type { Model, Run } from "../../core/model/index.ts";
import type { Outcome } from "../../core/project/index.ts";
import { ScenePicture } from "../preview/scene/scene-picture.tsx";
import type { Scene } from "../preview/scene/scene.ts";
import { useInputs } from "../preview/use-model.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { usePreviewProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { downloadFiles, exporting } from "./downloads.ts";
import styles from "./export.module.css";

/** The picture has two pixels to each that a view would draw, so its lines and labels stay sharp. */
const DENSITY = 2;
/** At that density, this is the longest side of a canvas that every browser allows. */
const LONGEST_SIDE = 2048;

interface RunDialogProps<Result extends Run> {
  readonly model: Model;
  readonly outcome: Outcome<Result>;
  /** Draws the run, usually as a `RunPicture`. */
  readonly children: (run: Result) => ReactNode;
  /** A button for a format that only this model has. */
  readonly action?: ReactNode;
  /** True unless stated. */
  readonly hasPicture?: boolean;
}

/** The run that the address names, as a picture and as data. */
export function RunDialog<Result extends Run>(props: RunDialogProps<Result>) {
  const { model, outcome, children, action, hasPicture = true } = props;
  const frame = useRef<HTMLDivElement>(null);
  const inputs = useInputs(usePreviewProject(), model);
  const proposal = useWorkspace((workspace) => workspace.proposal);
  const relation = proposal?.standsAlone ? "in place of your own" : "on top of your";
  const edits = proposal?.isShown
    ? `the proposal “${proposal.title}” ${relation} edits`
    : "your edits";
  const run = outcome.status === "ready" ? outcome.value : undefined;
  const given = inputs.status === "ready" ? inputs.value : {};
  const savePicture = (stem: string) =>
    frame.current?.querySelector("canvas")?.toBlob((png) => png && download(`${stem}.png`, png));
  return (
    <Dialog
      title={model.code ? `Export this run of ${model.name}` : `Export this ${model.name}`}
      description={
        run && `Seed ${run.seed}, with the inputs of the ${model.label} view and ${edits}.`
      }
      width={560}
      actions={
        run && (
          <>
            {hasPicture && (
              <Button icon={Image} onClick={() => savePicture(runStem(model, run))}>
                PNG
              </Button>
            )}
            <Button
              icon={Braces}
              onClick={() =>
                void exporting(() => downloadFiles(runAsJson(model, run, given), model.name))
              }
            >
              JSON
            </Button>
            {action}
          </>
        )
      }
    >
      <div ref={frame} className={styles.picture}>
        <WhenReady outcome={outcome} subject={`this ${model.name}`}>
          {children}
        </WhenReady>
      </div>
    </Dialog>
  );
}

interface PictureProps {
  readonly scene: Scene<unknown>;
  /** Pixels to a unit, as a view would count them. A big picture gets fewer. */
  readonly zoom: number;
}

export function RunPicture({ scene, zoom: wanted }: PictureProps) {
  const fitting = LONGEST_SIDE / Math.max(scene.box.width, scene.box.height);
  const zoom = wanted <= fitting ? wanted : Math.floor(fitting) || fitting;
  const size = { width: scene.box.width * zoom, height: scene.box.height * zoom };
  return (
    <ScenePicture role="img" aria-label={scene.label} scene={scene} size={size} density={DENSITY} />
  );
}
