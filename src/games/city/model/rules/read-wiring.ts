import type { RuleRow, RuleTable } from "../../../../core/model/index.ts";
import { fail } from "../../../../core/table/index.ts";
import { optionalText } from "../../../common/rule-cells.ts";
import { readWeightedList, readRange, readWeight, IdTable } from "./read-cells.ts";
import { type Device, LIMITS, type LinkRule, type Named, type Wiring } from "./rules.ts";

/** The devices and link rules that all buildings share. */
export type Hardware = Readonly<ReturnType<typeof readHardware>>;

export function readHardware(deviceTable: RuleTable, linkTable: RuleTable) {
  const devices = new IdTable<Device>(deviceTable, (row, named) => ({
    ...named,
    icon: optionalText(deviceTable, row, "icon"),
    links: readRange(row, "Links", { min: 1, max: LIMITS.nodes }),
    defence: readRange(row, "Defence", { min: 0, max: LIMITS.baseDefence }),
    alarm: row.number("alarm", { min: 0 }),
    targetWeight: readWeight(row, "targetWeight"),
    targetCell: row.cell("targetWeight"),
  }));
  const links = linkTable.rows.map((row) => ({
    from: devices.at(row, "from"),
    to: devices.at(row, "to"),
    weight: readWeight(row),
    spareWeight: readWeight(row, "spareWeight"),
    cell: row.cell("weight"),
    spareCell: row.cell("spareWeight"),
  }));
  const spares = devices.items.map((): (LinkRule | undefined)[] => []);
  for (const rule of links.filter(({ spareWeight }) => spareWeight > 0)) {
    spares[rule.from.index]![rule.to.index] = rule;
    spares[rule.to.index]![rule.from.index] ??= rule;
  }
  const gateway = devices.items[gatewayRow(deviceTable).index]!;
  return { devices, gateway, links, linksTable: linkTable.name, spares };
}

function gatewayRow(table: RuleTable): RuleRow {
  const [first, second] = table.rows.filter((row) => row.flag("gateway"));
  if (second) fail(second.cell("gateway"), "only one device can be the gateway.");
  const place = table.rows[0]!.cell("gateway");
  return first ?? fail(place, "no device is the gateway. Set gateway to true for one.");
}

/** `rows` are the building's device weights. */
export function readWiring(building: Named, rows: readonly RuleRow[], hardware: Hardware): Wiring {
  const { gateway, spares } = hardware;
  const devices = readWeightedList(rows, building.id, (row) => {
    const device = hardware.devices.at(row, "device");
    if (device !== gateway) return device;
    return fail(row.cell("device"), "every network has exactly one gateway. Remove this row.");
  });
  const branches = hardware.devices.items.map((): Wiring["branches"][number][number][] => []);
  for (const rule of hardware.links) {
    const choice = devices.items.indexOf(rule.to);
    if (choice >= 0 && rule.weight > 0) branches[rule.from.index]!.push({ rule, choice });
  }
  return {
    gateway,
    devices,
    branches,
    reach: measureReach(branches),
    fill: measureFill(branches),
    spares,
  };
}

/** Raises each estimate until none moves. They only rise, and stop at the limit. */
function measureReach(branches: Wiring["branches"]): number[] {
  const reach = branches.map(() => 0);
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const { rule } of branches.flat()) {
      const nodes = Math.min(LIMITS.nodes, 1 + (rule.to.links.max - 1) * reach[rule.to.index]!);
      if (nodes <= reach[rule.from.index]!) continue;
      reach[rule.from.index] = nodes;
      hasMoved = true;
    }
  }
  return reach;
}

/** A port that nothing within the limit could fill gets 0, so growth doesn't hold out for it. */
function measureFill(branches: Wiring["branches"]): number[] {
  const fill = branches.map((): number => LIMITS.nodes);
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const { rule } of branches.flat()) {
      const nodes = 1 + (rule.to.links.min - 1) * fill[rule.to.index]!;
      if (nodes >= fill[rule.from.index]!) continue;
      fill[rule.from.index] = nodes;
      hasMoved = true;
    }
  }
  return fill.map((nodes) => (nodes < LIMITS.nodes ? nodes : 0));
}

/** The most nodes that a network can have under these rules, or more than the limit. */
export function capacityOf({ gateway, reach }: Wiring): number {
  return 1 + gateway.links.max * reach[gateway.index]!;
}

/** Fails on a device that has a weight in this building but could never be placed. */
export function checkReachable(building: Named, wiring: Wiring, hardware: Hardware): void {
  const { gateway, devices, branches } = wiring;
  const reached = new Set([gateway]);
  for (const device of reached) {
    if (device !== gateway && device.links.max === 1) continue;
    for (const { rule } of branches[device.index]!) reached.add(rule.to);
  }
  const stranded = devices.items.findIndex((device) => !reached.has(device));
  if (stranded < 0) return;

  const cannot = (device: Device) =>
    `${building.id} can't connect its ${device.id} to the ${gateway.id}`;
  for (const { from, to, weight, cell } of hardware.links) {
    if (!reached.has(from) || reached.has(to) || !devices.items.includes(to)) continue;
    if (weight === 0) fail(cell, `${cannot(to)} while this weight is zero. Raise it.`);
    fail(from.links.maxCell, `${cannot(to)}: a ${from.id} has no link left for it. Raise this.`);
  }
  fail(
    devices.cells[stranded]!,
    `${cannot(devices.items[stranded]!)}. Add a row to ${hardware.linksTable} that leads to it ` +
      "from another of the building's devices, or set this weight to zero.",
  );
}
