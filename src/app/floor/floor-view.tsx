import { Search } from "lucide-react";
import { floorModel } from "../../core/models/floor/floor-model.ts";
import { InputControls } from "../preview/input-controls.tsx";
import { ModelGate } from "../preview/model-gate.tsx";
import { SeedControl } from "../preview/seed-control.tsx";
import { useRun } from "../preview/use-model.ts";
import { navigate } from "../state/address.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { WhenReady } from "../ui/when-ready.tsx";
import styles from "./floor.module.css";
import { DepthsMode, SeedsMode } from "./galleries.tsx";
import { MapMode } from "./map-mode.tsx";
import { Readings } from "./readings.tsx";
import { StepsMode } from "./steps-mode.tsx";

const MODES = [
  { value: "map", label: "Map", Mode: MapMode },
  { value: "steps", label: "Steps", Mode: StepsMode },
  { value: "seeds", label: "Seeds", Mode: SeedsMode },
  { value: "depths", label: "Depths", Mode: DepthsMode },
] as const;

export default function FloorView() {
  return (
    <ModelGate model={floorModel}>
      <FloorPreview />
    </ModelGate>
  );
}

function FloorPreview() {
  const { edited, saved } = useRun(usePreviewProject(), floorModel);
  const [{ Mode }, modes] = useChoice("floor", MODES);

  return (
    <div className={styles.view}>
      <div className={styles.controls}>
        <div className={styles.toolbar}>
          <SeedControl model={floorModel} />
          <Button
            look="quiet"
            icon={Search}
            className={styles.find}
            title="Search many seeds for the longest path, the most loops or any other metric"
            onClick={() => navigate({ view: "survey", model: "floor", survey: "find" })}
          >
            Find a seed
          </Button>
          <Segments label="Show" {...modes} />
        </div>
        <InputControls model={floorModel} />
      </div>
      <WhenReady outcome={edited} subject="this floor">
        {(run) => (
          <div className={styles.body}>
            <Mode run={run} saved={saved} />
            {Mode !== MapMode && <Readings run={run} saved={saved} />}
          </div>
        )}
      </WhenReady>
    </div>
  );
}
