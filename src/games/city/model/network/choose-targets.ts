import type { Dice } from "../../../../core/random/index.ts";
import { GATEWAY } from "../parts/city.ts";
import type { Device } from "../rules/rules.ts";
import type { Slots } from "./assign-slots.ts";

/**
 * A different node for each stage, later stages deeper in. Devices without a target weight are
 * taken only when the others have run out.
 */
export function chooseTargets(
  stages: number,
  devices: readonly Device[],
  { layerOf }: Slots,
  dice: Dice,
): number[] {
  const targets: number[] = [];
  let weights = devices.map((device, node) => (node === GATEWAY ? 0 : device.targetWeight));
  while (targets.length < stages) {
    if (!weights.some((weight) => weight > 0)) {
      weights = devices.map((_, node) => (node === GATEWAY || targets.includes(node) ? 0 : 1));
    }
    const target = dice.weighted(weights);
    weights[target] = 0;
    targets.push(target);
  }
  return targets.sort((first, second) => layerOf[first]! - layerOf[second]!);
}
