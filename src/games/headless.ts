import type { Plugins } from "../core/runtime/index.ts";
import { headlessCity } from "./city/headless.ts";
import { headlessDungeon } from "./dungeon/headless.ts";

/** For the workers, the command and the library, none of which may load a view. */
export const PLUGINS: Plugins = { games: [headlessDungeon, headlessCity] };
