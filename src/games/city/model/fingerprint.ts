import { Hasher } from "../../../core/random/index.ts";
import type { City } from "./parts/city.ts";

/** Hashes what `cityJson` would print, without building it. The intrusion follows from the rest. */
export function cityFingerprint({ playerLevel, areas }: City): string {
  const hasher = new Hasher().word(playerLevel);
  const bits = new DataView(new ArrayBuffer(8));
  const addNumber = (number: number) => {
    bits.setFloat64(0, number + 0);
    hasher.word(bits.getInt32(0)).word(bits.getInt32(4));
  };
  for (const { type, polygon, refreshes, contracts } of areas) {
    hasher.text(type.id).text(type.name).word(refreshes).word(polygon.length);
    for (const [x, y] of polygon) hasher.word(x).word(y);
    hasher.word(contracts.length);
    for (const { company, building, failureRating, nodes, links, targets } of contracts) {
      hasher.text(company).text(building.id).text(building.name).word(failureRating);
      hasher.word(nodes.length).word(links.length).word(targets.length);
      for (const { device, defence, cost, alarmChance, x, y } of nodes) {
        hasher.text(device.id).word(x).word(y);
        addNumber(defence);
        addNumber(cost);
        addNumber(alarmChance);
      }
      for (const { from, to } of links) hasher.word(from).word(to);
      for (const target of targets) hasher.word(target);
    }
  }
  return hasher.hex();
}
