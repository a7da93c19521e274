import { expectKind, type Measure, settle } from "../../../core/model/index.ts";
import { once, type Plain } from "../../../core/table/index.ts";
import { measure } from "../../common/declarations.ts";
import { CITY_MEASURES, CONTRACT_MEASURES, declared, metricsOf } from "./measures.ts";
import type { Area, City, Contract } from "./parts/city.ts";
import { shareOf } from "./rules/rules.ts";

type Row = Readonly<Record<string, Plain>>;

interface Detail {
  readonly columns: readonly Measure[];
  /** The rows of one area, less the area's own columns. `other` gives the same area in a second game. */
  rows(area: Area, other: () => Area): readonly Row[];
}

const AREA_COLUMNS = [
  measure("area", "Area", "The area's number"),
  { ...measure("areaType", "Area type", "The type that the area took"), role: "areaTypes" },
];
const CONTRACT = measure("contract", "Contract", "The contract's number within its area");
const BUILDING = { ...measure("building", "Building", "The type of building"), role: "buildings" };

export const CONTRACT_COLUMNS = [
  CONTRACT,
  measure("company", "Company", "Unique within the area"),
  BUILDING,
  ...CONTRACT_MEASURES.map(declared),
  measure("spareLinks", "Spare links", "Links beyond those that connect the network"),
  measure("hacks", "Hacks", "The nodes hacked on the cheapest route"),
];

export function contractRow(contract: Contract): Row {
  return {
    contract: contract.number,
    company: contract.company,
    building: contract.building.id,
    ...metricsOf(CONTRACT_MEASURES, [contract]),
    spareLinks: contract.links.length - contract.nodes.length + 1,
    hacks: contract.intrusion.route.length,
  };
}

const areas: Detail = {
  columns: [
    measure("neighbours", "Neighbours", "The number of areas that it borders"),
    ...CITY_MEASURES.map(declared),
  ],
  rows: (area) => [
    { neighbours: area.neighbours.length, ...metricsOf(CITY_MEASURES, area.contracts) },
  ],
};

const contracts: Detail = {
  columns: CONTRACT_COLUMNS,
  rows: (area) => area.contracts.map(contractRow),
};

const nodes: Detail = {
  columns: [
    CONTRACT,
    BUILDING,
    { ...measure("device", "Device", "The type of device"), role: "devices" },
    measure("defence", "Defence", "The node's defence rating"),
    measure("cost", "Cost", "What hacking the node costs"),
    measure("alarmChance", "Alarm chance", "The chance, from 0 to 1, that hacking it is noticed"),
    measure("stage", "Stage", "The stage whose target it is, or 0"),
    measure("onRoute", "On route", "1 if the cheapest route hacks it, else 0"),
  ],
  rows: (area) =>
    area.contracts.flatMap((contract) =>
      contract.nodes.map(({ device, defence, cost, alarmChance }, node) => ({
        contract: contract.number,
        building: contract.building.id,
        device: device.id,
        defence,
        cost,
        alarmChance,
        stage: contract.targets.indexOf(node) + 1,
        onRoute: Number(contract.intrusion.route.some((step) => step.node === node)),
      })),
    ),
};

const buildings: Detail = {
  columns: [
    BUILDING,
    measure("drawn", "Drawn", "The area's contracts in this type of building"),
    measure("expected", "Expected", "How many the weights would give on average"),
    measure("contracts", "Contracts", "All the area's contracts"),
  ],
  rows: (area) =>
    area.type.buildings.items.map((building, index) => ({
      building: building.id,
      drawn: area.contracts.filter((contract) => contract.building === building).length,
      expected: settle(area.contracts.length * shareOf(area.type.buildings, index)),
      contracts: area.contracts.length,
    })),
};

/** The share of an area's contracts left over when each is paired with a like one of the other's. */
function unmatchedShare(area: Area, other: Area, trait: (contract: Contract) => string) {
  if (area.contracts.length === 0) return null;
  const unpaired = other.contracts.map(trait);
  let unmatched = 0;
  for (const contract of area.contracts) {
    const match = unpaired.indexOf(trait(contract));
    if (match < 0) unmatched++;
    else unpaired.splice(match, 1);
  }
  return settle(unmatched / area.contracts.length);
}

function deviceMix(contract: Contract): string {
  const indexes = contract.nodes.map(({ device }) => device.index);
  return indexes.sort((first, second) => first - second).join();
}

const TRAITS: Readonly<Record<string, (contract: Contract) => string>> = {
  Building: ({ building }) => building.id,
  Company: ({ company }) => company,
  "Device mix": deviceMix,
};

const contrasts: Detail = {
  columns: [
    measure("trait", "Trait", "What is compared with the same area in a second game"),
    measure("distinct", "Distinct", "The share of it that has no match in that game", "%"),
  ],
  rows: (area, other) => [
    { trait: "Area type", distinct: Number(area.type !== other().type) },
    ...Object.entries(TRAITS).map(([trait, traitOf]) => ({
      trait,
      distinct: unmatchedShare(area, other(), traitOf),
    })),
  ],
};

const DETAILS = new Map(Object.entries({ areas, contracts, nodes, buildings, contrasts }));

export const DETAIL_COLUMNS = Object.fromEntries(
  [...DETAILS].map(([kind, { columns }]) => [kind, [...AREA_COLUMNS, ...columns]]),
);

/** `buildOther` builds a second game from the same rules, and is called only if one is needed. */
export function detailRows(kind: string, city: City, buildOther: () => City): Row[] {
  expectKind(kind, DETAIL_COLUMNS);
  const detail = DETAILS.get(kind)!;
  const other = once(buildOther);
  return city.areas.flatMap((area, index) =>
    detail
      .rows(area, () => other().areas[index]!)
      .map((row) => ({ area: area.number, areaType: area.type.id, ...row })),
  );
}
