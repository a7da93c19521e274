import { lazyModule } from "./lazy.tsx";

/** Whatever floats over the page. None of it is on the first screen, and it brings much of Radix. */
export const overlays = lazyModule(() => import("./overlays/all.ts"));
