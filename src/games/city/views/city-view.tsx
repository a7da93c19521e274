import { InputControls } from "../../../app/preview/input-controls.tsx";
import { ModelGate } from "../../../app/preview/model-gate.tsx";
import { SeedControl } from "../../../app/preview/seed-control.tsx";
import { useRun } from "../../../app/preview/use-model.ts";
import { WhenReady } from "../../../app/results/when-ready.tsx";
import { useChoice } from "../../../app/state/use-choice.ts";
import { usePreviewProject } from "../../../app/state/workspace.ts";
import { Segments } from "../../../app/ui/fields.tsx";
import { cityModel } from "../model/city-model.ts";
import { CityExplorer } from "./city-explorer.tsx";
import { SeedGallery } from "./seed-gallery.tsx";
import styles from "./city.module.css";

/** The refresh inputs have a control of their own, inside an area. */
const SLIDERS = ["areas", "playerLevel"];

const SHOWS = [
  { value: "map", label: "Map" },
  { value: "gallery", label: "Gallery" },
] as const;

export default function CityView() {
  return (
    <ModelGate model={cityModel}>
      <CityPreview />
    </ModelGate>
  );
}

function CityPreview() {
  const project = usePreviewProject();
  const [{ value: show }, shows] = useChoice("show", SHOWS);
  const { seed, edited, saved } = useRun(project, cityModel);
  return (
    <div className={styles.view}>
      <div className={styles.bar}>
        <SeedControl model={cityModel} />
        <InputControls model={cityModel} only={SLIDERS} />
        <Segments label="Show" {...shows} />
      </div>
      {show === "gallery" ? (
        <SeedGallery project={project} seed={seed} />
      ) : (
        <WhenReady outcome={edited} subject="this city">
          {({ city }) => <CityExplorer city={city} saved={saved?.city} />}
        </WhenReady>
      )}
    </div>
  );
}
