import type { Model } from "../models/model.ts";
import { given } from "./derived.ts";
import { Pending } from "./outcome.ts";

let models: readonly Model[] | undefined;

/** The models are an eighth of the page's script, and no table in a file needs them to be shown. */
export async function loadModels(): Promise<void> {
  models ??= (await import("../models/registry.ts")).MODELS;
}

/** Every model. A project that has found them missing must be renewed after `loadModels`. */
export const modelsOf = given(() => {
  if (!models) throw new Pending({ code: "models" });
  return models;
});
