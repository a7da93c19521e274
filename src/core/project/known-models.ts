import { given } from "./derived.ts";
import { lateCode } from "./late-code.ts";

/** Every model. It is pending until the late code has been loaded. */
export const modelsOf = given(() => lateCode().MODELS);
