import { useMemo } from "react";
import { cityModel } from "../../core/models/city/city-model.ts";
import { InputControls } from "../preview/input-controls.tsx";
import { ModelGate } from "../preview/model-gate.tsx";
import { SeedControl } from "../preview/seed-control.tsx";
import { useRun } from "../preview/use-model.ts";
import { navigate, useParameter } from "../state/address.ts";
import { useTheme } from "../state/theme.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Segments } from "../ui/fields.tsx";
import { WhenReady } from "../ui/when-ready.tsx";
import { CityExplorer } from "./city-explorer.tsx";
import styles from "./city.module.css";
import { paletteOf } from "./palette.ts";
import { SeedGallery } from "./seed-gallery.tsx";

/** The refresh inputs have a control of their own, inside an area. */
const SLIDERS = ["areas", "playerLevel"];

export default function CityView() {
  return (
    <ModelGate model={cityModel}>
      <CityPreview />
    </ModelGate>
  );
}

function CityPreview() {
  const project = usePreviewProject();
  const theme = useTheme();
  const palette = useMemo(() => paletteOf(theme), [theme]);
  const isGallery = useParameter("show") === "gallery";
  const { seed, edited, saved } = useRun(project, cityModel);
  return (
    <div className={styles.view}>
      <div className={styles.bar}>
        <SeedControl model={cityModel} />
        <InputControls model={cityModel} only={SLIDERS} />
        <Segments
          label="Show"
          value={isGallery ? "gallery" : "map"}
          options={[
            { value: "map", label: "Map" },
            { value: "gallery", label: "Gallery" },
          ]}
          onChange={(value) => navigate({ show: value === "gallery" ? value : undefined })}
        />
      </div>
      {isGallery ? (
        <SeedGallery project={project} seed={seed} palette={palette} />
      ) : (
        <WhenReady outcome={edited} subject="this city">
          {({ city }) => <CityExplorer city={city} saved={saved?.city} palette={palette} />}
        </WhenReady>
      )}
    </div>
  );
}
