import { Grid3x3 } from "lucide-react";
import { floorAsTiled, runStem } from "../../core/export/runs.ts";
import { floorModel } from "../../core/models/floor/floor-model.ts";
import type { FloorRun } from "../../core/models/floor/floor-run.ts";
import { Brush } from "../floor/brush.ts";
import { paintOverlays, useOverlays } from "../floor/overlays.ts";
import { paintGround, paintMarkers } from "../floor/paint-floor.ts";
import { usePalette } from "../floor/palette.ts";
import { useRun } from "../preview/use-model.ts";
import { token } from "../state/theme.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { downloadFiles, exporting } from "./downloads.ts";
import { Picture, RunDialog } from "./run-dialog.tsx";

const MOST_PIXELS_PER_TILE = 16;
/** Doubled, this is the longest side of a canvas that every browser allows. */
const LONGEST_SIDE = 2048;

function downloadMap(run: FloorRun): void {
  void exporting(() => downloadFiles(floorAsTiled(run), `${runStem(floorModel, run)} tiled`));
}

export default function FloorDialog() {
  const { edited } = useRun(usePreviewProject(), floorModel);
  const palette = usePalette();
  const [overlays] = useOverlays();
  return (
    <RunDialog
      model={floorModel}
      outcome={edited}
      action={
        edited.status === "ready" && (
          <Button icon={Grid3x3} look="primary" onClick={() => downloadMap(edited.value)}>
            Tiled map
          </Button>
        )
      }
    >
      {({ floor }) => {
        const fitting = Math.floor(LONGEST_SIDE / Math.max(floor.width, floor.height));
        const zoom = Math.min(MOST_PIXELS_PER_TILE, fitting);
        return (
          <Picture
            label={`A floor of ${floor.width} by ${floor.height} tiles`}
            size={floor}
            zoom={zoom}
            backdrop={token("--surface")}
            paint={(context) => {
              const brush = new Brush(context, floor, palette, zoom);
              paintGround(brush, floor);
              paintOverlays(brush, floor, overlays, undefined);
              paintMarkers(brush, floor);
            }}
          />
        );
      }}
    </RunDialog>
  );
}
