import type { RuleRow, RuleSource } from "../../../../core/model/index.ts";
import { fail, foldName } from "../../../../core/table/index.ts";
import { MAX_REACH, readUnitType, referredRow } from "./stats.ts";

export const MAX_SQUAD = 8;

const ABILITY_KINDS = ["guard", "sentry", "heal", "blast", "smite"] as const;
const TALENT_STATS = [
  "hp",
  "attack",
  "armor",
  "accuracy",
  "evasion",
  "move",
  "range",
  "power",
  "cost",
] as const;

export type HeroClass = Readonly<ReturnType<typeof readClasses>[number]>;
export type Talent = Readonly<ReturnType<typeof readTalent>>;

export interface Member {
  readonly heroClass: HeroClass;
  readonly talents: readonly Talent[];
}

export function readClasses(source: RuleSource) {
  const abilities = source.table("abilities");
  return source.table("classes").rows.map((row) => ({
    ...readUnitType(row),
    ability: readAbility(referredRow(row, "ability", abilities)),
  }));
}

function readAbility(row: RuleRow) {
  const kind = row.choice("kind", ABILITY_KINDS);
  const count = { min: 0, whole: true };
  return {
    name: row.text("name"),
    kind,
    /** In Faith. */
    cost: row.number("cost", count),
    /** Multiplies damage, or attack for a heal. For a guard, the share of damage that is stopped. */
    power: row.number("power", { min: 0, max: kind === "guard" ? 1 : Infinity }),
    /** Both in steps. */
    range: row.number("range", { ...count, max: MAX_REACH }),
    radius: row.number("radius", { ...count, max: MAX_REACH }),
    turns: row.number("turns", count),
  };
}

/** The table has a row for each unit, and as many of `talent1`, `talent2`, … as the game needs. */
export function readSquads(source: RuleSource, classes: readonly HeroClass[]) {
  const table = source.table("squads");
  const classTable = source.table("classes");
  const talents = source.table("talents");
  const talentColumns: string[] = [];
  for (let count = 1; table.has(`talent${count}`); count++) talentColumns.push(`talent${count}`);

  /** By folded name. A squad's members are in marching order. */
  const squads = new Map<string, { name: string; members: (Member & { slot: number })[] }>();
  for (const row of table.rows) {
    const name = row.text("squad");
    const squad = squads.get(foldName(name)) ?? { name, members: [] };
    squads.set(foldName(name), squad);
    if (squad.members.length === MAX_SQUAD) {
      fail(row.cell("squad"), `${name} has more than ${MAX_SQUAD} units. Remove one.`);
    }
    squad.members.push({
      slot: row.number("slot"),
      heroClass: classes[referredRow(row, "class", classTable).index]!,
      talents: talentColumns
        .filter((column) => !row.isBlank(column))
        .map((column) => readTalent(referredRow(row, column, talents))),
    });
    squad.members.sort((first, second) => first.slot - second.slot);
  }
  if (squads.size === 0) fail({ table: table.name }, "there is no squad. Add a row for each unit.");
  return [...squads.values()];
}

function readTalent(row: RuleRow) {
  return {
    level: row.number("level"),
    stat: row.choice("stat", TALENT_STATS),
    multiply: row.number("multiply", { min: 0 }),
    add: row.number("add"),
  };
}
