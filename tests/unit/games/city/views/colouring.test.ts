import { expect, test } from "vitest";
import { typeTint } from "../../../../../src/games/city/views/scenes/colouring.ts";

test("area types past the last colour still look unlike the others", () => {
  const palette = { series: ["blue", "orange", "green"] };
  const tints = Array.from({ length: 9 }, (_, index) => typeTint({ index }, palette));
  expect(new Set(tints.map((tint) => JSON.stringify(tint))).size).toBe(9);
});
