import { BadInput, type Input, type Inputs, type Limit } from "../../../core/model/index.ts";
import { foldName } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { keyInput, shareInput, wholeNumber } from "../../common/declarations.ts";
import { floorModel } from "../floor/floor-model.ts";
import { MAX_SQUAD, type Member } from "./rules/heroes.ts";
import type { SquadChoice } from "./rules/lineup.ts";
import type { Rulebook } from "./rules/rulebook.ts";

/** Inputs that go straight to the generator. */
export function floorInputs(...names: readonly string[]): Input[] {
  return floorModel.inputs.filter((input) => names.includes(input.name));
}

export const SQUAD_INPUTS: readonly Input[] = [
  keyInput("level", "Level", "The level of every unit.", "levels"),
  {
    ...keyInput("squad", "Squad", "The classes and talents that take the field.", "squads"),
    column: "squad",
  },
  shareInput("skill", "Skill", "The chance of hitting a timed action.", 0.5),
];

export const SWAP_INPUTS: readonly Input[] = [
  {
    ...wholeNumber(0, MAX_SQUAD),
    name: "swap",
    label: "Swapped unit",
    note: "The place in the squad, from 1, that the stand-in takes. 0 swaps nobody.",
  },
  keyInput(
    "standIn",
    "Stand-in",
    "The class that is swapped in. It keeps the talents of the unit that it replaces.",
    "classes",
  ),
];

export function squadChoiceOf(book: Rulebook, inputs: Inputs): SquadChoice {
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
  return { max: members.length, reason: `${name} has ${countOf(members.length, "unit")}` };
}

function membersOf(book: Rulebook, inputs: Inputs): readonly Member[] {
  const { swap = 0, standIn } = inputs;
  const { members } = squadNamed(book, inputs);
  if (swap === 0) return members;
  const index = Number(swap) - 1;
  const member = members[index];
  if (!member) throw new BadInput(`swap is ${swap}, but ${swapLimit(book, inputs).reason}.`);
  const heroClass = book.classes.find(({ id }) => id === standIn);
  if (!heroClass) throw new BadInput(`there is no class "${standIn}".`);
  return members.with(index, { ...member, heroClass });
}
