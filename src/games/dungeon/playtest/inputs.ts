import { BadInput, type Input, type Inputs, type Limit } from "../../../core/model/index.ts";
import { foldName } from "../../../core/table/index.ts";
import { floorModel } from "../floor/floor-model.ts";
import { MAX_SQUAD, type Member } from "./rules/heroes.ts";
import type { Muster } from "./rules/lineup.ts";
import type { Rulebook } from "./rules/rulebook.ts";

/** Inputs that go straight to the generator. */
export function floorInputs(...names: readonly string[]): Input[] {
  return floorModel.inputs.filter((input) => names.includes(input.name));
}

export const SQUAD_INPUTS: readonly Input[] = [
  {
    kind: "key",
    name: "level",
    label: "Level",
    note: "The level of every unit.",
    role: "levels",
    column: "id",
  },
  {
    kind: "key",
    name: "squad",
    label: "Squad",
    note: "The classes and talents that take the field.",
    role: "squads",
    column: "squad",
  },
  {
    kind: "number",
    name: "skill",
    label: "Skill",
    note: "The chance of hitting a timed action.",
    default: 0.5,
    min: 0,
    max: 1,
    step: 0.05,
  },
];

export const SWAP_INPUTS: readonly Input[] = [
  {
    kind: "number",
    name: "swap",
    label: "Swapped unit",
    note: "The place in the squad, from 1, that the stand-in takes. 0 swaps nobody.",
    default: 0,
    min: 0,
    max: MAX_SQUAD,
    step: 1,
  },
  {
    kind: "key",
    name: "standIn",
    label: "Stand-in",
    note: "The class that is swapped in. It keeps the talents of the unit that it replaces.",
    role: "classes",
    column: "id",
  },
];

export function musterOf(book: Rulebook, inputs: Inputs): Muster {
  if (Number.isNaN(Number(inputs.level)))
    throw new BadInput(
      `level must be a number, to compare with talents' levels, not "${inputs.level}".`,
    );
  return {
    members: membersOf(book, inputs),
    level: String(inputs.level),
    tier: String(inputs.tier),
    skill: Number(inputs.skill),
  };
}

function squadNamed({ squads }: Rulebook, { squad }: Inputs) {
  const found = squads.find(({ name }) => foldName(name) === foldName(String(squad)));
  if (!found) throw new BadInput(`there is no squad "${squad}".`);
  return found;
}

export function swapLimit(book: Rulebook, inputs: Inputs): Limit {
  const { name, members } = squadNamed(book, inputs);
  return { max: members.length, reason: `${name} has ${members.length} units` };
}

function membersOf(book: Rulebook, inputs: Inputs): readonly Member[] {
  const { swap = 0, standIn } = inputs;
  const { name, members } = squadNamed(book, inputs);
  if (swap === 0) return members;
  const index = Number(swap) - 1;
  const member = members[index];
  if (!member) throw new BadInput(`swap is ${swap}, but ${name} has ${members.length} units.`);
  const heroClass = book.classes.find(({ id }) => id === standIn);
  if (!heroClass) throw new BadInput(`there is no class "${standIn}".`);
  return members.with(index, { ...member, heroClass });
}
