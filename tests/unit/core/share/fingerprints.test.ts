import { expect, test } from "vitest";
import { tableFingerprint } from "../../../../src/core/share/fingerprints.ts";
import { vectorOf } from "../../../../src/core/table/vector.ts";

const of = (...numbers) => tableFingerprint([{ name: "hits", values: vectorOf(numbers) }]);

test("a computed table's fingerprint forgives the last digits, in which browsers differ", () => {
  expect(of(2.9999999999999996, 0.1 + 0.2)).toBe(of(3, 0.3));
  expect(of(2.999999)).not.toBe(of(3));
});
