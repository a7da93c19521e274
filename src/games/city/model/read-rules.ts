import type { RuleRow, RuleSource, RuleTable } from "../../../core/model/index.ts";
import { fail } from "../../../core/table/index.ts";
import { optionalText, SHARE } from "../../common/rule-cells.ts";
import { proofCache, proveNetworks } from "./network/prove-networks.ts";
import { readWeightedList, readRange, readWeight, IdTable } from "./rules/read-cells.ts";
import { readNames } from "./rules/read-names.ts";
import {
  capacityOf,
  checkReachable,
  type Hardware,
  readHardware,
  readWiring,
} from "./rules/read-wiring.ts";
import {
  type AreaType,
  type Building,
  type CityRules,
  FORMULA_PARAMETERS,
  LIMITS,
  type Named,
} from "./rules/rules.ts";

export const CITY_ROLES = [
  "areaTypes",
  "buildings",
  "buildingWeights",
  "devices",
  "deviceWeights",
  "deviceLinks",
  "companyNames",
  "citySettings",
] as const;

type TableOf = (role: (typeof CITY_ROLES)[number]) => RuleTable;

/** Reads and checks every rule, so that no seed can meet one that cannot be kept. */
export function readRules(source: RuleSource): CityRules {
  const table: TableOf = (role) => source.table(role);
  // Left to the checks below, an empty table would be blamed on the rows that refer to it.
  for (const { name, rows } of CITY_ROLES.map(table))
    if (rows.length === 0)
      fail({ table: name }, "it has no rows, and a city needs some. Add them.");
  const typeTable = table("areaTypes");
  const hardware = readHardware(table("devices"), table("deviceLinks"));
  const buildings = readBuildings(table, hardware);
  const types = new IdTable(typeTable, (_, named) => named);
  const weightTable = table("buildingWeights");
  const weightRows = types.group(weightTable, "areaType");
  const areaTypes = types.items.map((named) => {
    const rows = weightRows[named.index]!;
    if (rows.length === 0) {
      fail(named.cell, `${named.id} has no buildings. Add a row for it to ${weightTable.name}.`);
    }
    const weighted = readWeightedList(rows, named.id, (row) => buildings.at(row, "building"));
    return readAreaType(typeTable.rows[named.index]!, named, weighted);
  });

  const used = new Set(areaTypes.flatMap((type) => type.buildings.items));
  for (const building of used) {
    if (building.wiring.devices.items.length === 0) {
      const remedy = `Add rows for it to ${table("deviceWeights").name}.`;
      fail(building.cell, `${building.id} has no devices. ${remedy}`);
    }
    checkReachable(building, building.wiring, hardware);
  }
  for (const type of areaTypes) checkCapacity(type, table);
  proveNetworks([...used], areaTypes, hardware, source.shared(proofCache));

  const settings = table("citySettings");
  const share = (id: string) => settings.row("id", id).number("value", SHARE);
  return {
    map: { irregularity: share("irregularity"), sprawl: share("sprawl") },
    areaTypes,
    devices: hardware.devices.items,
    formulas: {
      nodeDefence: source.formula("nodeDefence", FORMULA_PARAMETERS.nodeDefence),
      nodeCost: source.formula("nodeCost", FORMULA_PARAMETERS.nodeCost),
      alarmChance: source.formula("alarmChance", FORMULA_PARAMETERS.alarmChance),
    },
  };
}

function readBuildings(table: TableOf, hardware: Hardware): IdTable<Building> {
  const buildings = table("buildings");
  const namesOf = readNames(table("companyNames"));
  const ids = new IdTable(buildings, (_, named) => named);
  const deviceRows = ids.group(table("deviceWeights"), "building");
  const sectors: string[] = [];
  return new IdTable<Building>(buildings, (row, named) => {
    const sector = optionalText(buildings, row, "sector");
    if (!sectors.includes(sector)) sectors.push(sector);
    return {
      ...named,
      sector,
      sectorIndex: sectors.indexOf(sector),
      icon: optionalText(buildings, row, "icon"),
      size: optionalText(buildings, row, "size") ? row.number("size", { min: 0.1, max: 1 }) : 1,
      spareLinks: readRange(row, "SpareLinks", { min: 0, max: LIMITS.spareLinks }),
      wiring: readWiring(named, deviceRows[row.index]!, hardware),
      names: namesOf(sector),
    };
  });
}

function readAreaType(row: RuleRow, named: Named, buildings: AreaType["buildings"]): AreaType {
  const nodes = readRange(row, "Nodes", { min: 2, max: LIMITS.nodes });
  const stages = readRange(row, "Stages", { min: 1, max: LIMITS.stages });
  if (nodes.min <= stages.max) {
    fail(
      nodes.minCell,
      `${nodes.min} nodes can't hold a gateway and the targets of ${stages.max} stages. ` +
        `Raise this to ${stages.max + 1}, or lower maxStages.`,
    );
  }
  return {
    ...named,
    weight: readWeight(row),
    weightCell: row.cell("weight"),
    areas: readRange(row, "Area", { min: 1 }),
    contracts: readRange(row, "Contracts", { min: 0, max: LIMITS.contracts }),
    failureRating: readRange(row, "Failure", { min: 0, max: 1e6 }),
    nodes,
    stages,
    security: row.number("security"),
    securityCell: row.cell("security"),
    buildings,
  };
}

/** Each of a type's buildings must be able to hold its largest network and name all its contracts. */
function checkCapacity({ nodes, contracts, buildings }: AreaType, table: TableOf): void {
  for (const { id, wiring, names } of buildings.items) {
    if (capacityOf(wiring) < nodes.max) {
      fail(
        nodes.maxCell,
        `the link rules can connect at most ${capacityOf(wiring)} nodes in ${id}, not ${nodes.max}. ` +
          `Lower this, raise maxLinks in ${table("devices").name}, ` +
          `or add to ${table("deviceLinks").name}.`,
      );
    }
    if (names.reserve.length < contracts.max) {
      fail(
        contracts.maxCell,
        `${table("companyNames").name} makes only ${names.reserve.length} names for ${id}, ` +
          `too few for ${contracts.max} contracts. Add parts, or lower this.`,
      );
    }
  }
}
