import type { FloorRun } from "../../games/dungeon/floor/floor-run.ts";
import type { Model, Run } from "../model/model.ts";
import { bytesOf, type Files, fileStem } from "./output/exported.ts";
import { tiledMap } from "../../games/dungeon/exports/map.ts";
import { TILESET_IMAGE, tilesetImage } from "../../games/dungeon/exports/tileset.ts";

/** Such as `floor-42`. */
export function runStem(model: Pick<Model, "name">, { seed }: Run): string {
  return fileStem(`${model.name}-${seed}`);
}

const jsonBytes = (value: object) => bytesOf([JSON.stringify(value), "\n"]);

/** What the model's command prints with `--json`, and what it takes to make it again. */
export function runAsJson(model: Model, run: Run, inputs: object): Files {
  const { seed, fingerprint, metrics } = run;
  const json = { seed, inputs, version: model.version, fingerprint, metrics, ...run.toJson() };
  return new Map([[`${runStem(model, run)}.json`, jsonBytes(json)]]);
}

export function floorAsTiled(run: FloorRun): Files {
  return new Map([
    [`${runStem({ name: "floor" }, run)}.tmj`, jsonBytes(tiledMap(run))],
    [TILESET_IMAGE, tilesetImage()],
  ]);
}
