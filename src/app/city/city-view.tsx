import { cityModel } from "../../core/models/city/city-model.ts";
import { InputControls } from "../preview/input-controls.tsx";
import { ModelGate } from "../preview/model-gate.tsx";
import { SeedControl } from "../preview/seed-control.tsx";
import { useRun } from "../preview/use-model.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Segments } from "../ui/fields.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { WhenReady } from "../ui/when-ready.tsx";
import { CityExplorer } from "./city-explorer.tsx";
import styles from "./city.module.css";
import { SeedGallery } from "./seed-gallery.tsx";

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
