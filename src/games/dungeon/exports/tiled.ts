import { type Files, jsonBytes, runStem } from "../../../core/export/index.ts";
import { floorModel } from "../floor/floor-model.ts";
import type { FloorRun } from "../floor/floor-run.ts";
import { tiledMap } from "./map.ts";
import { TILESET_IMAGE, tilesetImage } from "./tileset.ts";

export function floorAsTiled(run: FloorRun): Files {
  return new Map([
    [`${runStem(floorModel, run)}.tmj`, jsonBytes(tiledMap(run))],
    [TILESET_IMAGE, tilesetImage()],
  ]);
}
