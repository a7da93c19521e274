import { RunDialog, RunPicture } from "../../../app/export/run-dialog.tsx";
import { useRun } from "../../../app/preview/use-model.ts";
import { usePreviewProject } from "../../../app/state/workspace.ts";
import { cityModel } from "../model/city-model.ts";
import type { City } from "../model/parts/city.ts";
import { useScenes } from "./use-scenes.ts";

const LONGEST_SIDE = 1200;

export default function CityDialog() {
  const { edited } = useRun(usePreviewProject(), cityModel);
  return (
    <RunDialog model={cityModel} outcome={edited}>
      {({ city }) => <CityPicture city={city} />}
    </RunDialog>
  );
}

/** The whole city, or the area or network that the view has open. */
function CityPicture({ city }: { readonly city: City }) {
  const { scene } = useScenes(city, undefined);
  const { width, height } = scene.box;
  return <RunPicture scene={scene} zoom={LONGEST_SIDE / Math.max(width, height)} />;
}
