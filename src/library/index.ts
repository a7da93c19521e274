// What a game needs: open a project, read its tables and run its models.
export { type Game, type RunGenerator, openFiles } from "./game.ts";
export { campaignModel } from "../games/dungeon/campaign/campaign-model.ts";
export { cityModel } from "../games/city/model/city-model.ts";
export { floorModel } from "../games/dungeon/floor/floor-model.ts";
export { BadInput } from "../core/model/index.ts";
export type { Model, Run } from "../core/model/index.ts";
export { playtestModel } from "../games/dungeon/playtest/playtest-model.ts";
export { Failure, type Problem } from "../core/table/index.ts";
export { ErrorValue, type Value } from "../core/table/index.ts";

// What a tool needs besides: edit a project, check it and save it.
export { openProject, resolveIn as resolve } from "./game.ts";
export { changesOf } from "../core/project/index.ts";
export { describeProblem } from "../core/project/index.ts";
export { cellEdit, configEdit } from "../core/project/index.ts";
export type { Folder } from "../core/project/index.ts";
export { MemoryFolder } from "../core/project/index.ts";
export { inputsFor } from "../core/project/index.ts";
export { attempt } from "../core/project/index.ts";
export { problemsOf } from "../core/project/index.ts";
export type { Project } from "../core/project/index.ts";
export { saveProject } from "../core/project/index.ts";
export { type Edit, invert } from "../core/table/index.ts";
export type { Table } from "../core/table/index.ts";
export { valuesOf } from "../core/table/index.ts";
