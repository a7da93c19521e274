import { Search } from "lucide-react";
import { InputControls } from "../../../../app/preview/input-controls.tsx";
import { ModelGate } from "../../../../app/preview/model-gate.tsx";
import { SeedControl } from "../../../../app/preview/seed-control.tsx";
import { useRun } from "../../../../app/preview/use-model.ts";
import { WhenReady } from "../../../../app/results/when-ready.tsx";
import { navigate } from "../../../../app/state/address.ts";
import { useChoice } from "../../../../app/state/use-choice.ts";
import { usePreviewProject } from "../../../../app/state/workspace.ts";
import { Button } from "../../../../app/ui/button.tsx";
import { Segments } from "../../../../app/ui/fields.tsx";
import { floorModel } from "../../floor/floor-model.ts";
import { DepthsMode, SeedsMode } from "./galleries.tsx";
import { MapMode } from "./map-mode.tsx";
import { Readings } from "./readings.tsx";
import { StepsMode } from "./steps-mode.tsx";
import styles from "./floor.module.css";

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
