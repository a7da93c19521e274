export { Dice, seedOfRun } from "./dice.ts";
export { Hasher, mix } from "./hash.ts";
