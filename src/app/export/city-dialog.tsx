import { cityModel } from "../../core/models/city/city-model.ts";
import type { City } from "../../core/models/city/city.ts";
import { usePalette } from "../city/palette.ts";
import { Pen } from "../city/pen.ts";
import { useScenes } from "../city/use-scenes.ts";
import { useRun } from "../preview/use-model.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Picture, RunDialog } from "./run-dialog.tsx";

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
  const palette = usePalette();
  const { scene } = useScenes(city, undefined);
  const { box } = scene;
  const zoom = LONGEST_SIDE / Math.max(box.width, box.height);
  return (
    <Picture
      label={scene.label}
      size={box}
      zoom={zoom}
      backdrop={palette[scene.backdrop]}
      paint={(context) => {
        context.translate(-box.x, -box.y);
        scene.paint(new Pen(context, palette, zoom));
      }}
    />
  );
}
