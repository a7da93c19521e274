export { crc32 } from "./crc32.ts";
export { Dice } from "./dice.ts";
export { Hasher, mix } from "./hash.ts";
export { fillDraws, seedNumberOf, seedOfRun, Seeds } from "./seeds.ts";
