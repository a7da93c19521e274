import { requestQuery } from "../../core/analysis/index.ts";
import { type Input, type Model, parameterOf } from "../../core/model/index.ts";
import { choicesFor, modelsOf, peek, type Project } from "../../core/project/index.ts";
import type { Address } from "../../core/share/index.ts";

/** Kept until the table's keys or labels change, since it may have thousands of rows. */
export const choicesOf = requestQuery((project, input: Input & { kind: "key" }) =>
  choicesFor(project, input).map(({ key, label }) => ({ value: key, label })),
);

/** What an item has become: the one of its name, or else a new name in its place in a list as long. */
function successor<Item>(
  item: Item | undefined,
  [before, after]: readonly (readonly Item[] | undefined)[],
  nameOf: (each: Item) => string,
): Item | undefined {
  if (item === undefined || !before || !after) return undefined;
  const sameNamed = after.find((each) => nameOf(each) === nameOf(item));
  if (sameNamed || before.length !== after.length) return sameNamed;
  const renamed = after[before.indexOf(item)]!;
  return before.some((each) => nameOf(each) === nameOf(renamed)) ? undefined : renamed;
}

const nameOf = ({ name }: Model | Input) => name;

function keyAfter(sides: readonly Project[], inputs: readonly Input[], key: string): string {
  const choices = sides.map((side, at) => {
    const input = inputs[at]!;
    return input.kind === "key" ? peek(() => choicesOf(side, input)) : undefined;
  });
  if (choices[0] === choices[1]) return key;
  const chosen = choices[0]?.find(({ value }) => value === key);
  return successor(chosen, choices, ({ value }) => value)?.value || key;
}

/**
 * The changes that keep an address on the same model, inputs and rows when one of them is renamed,
 * be it by an edit, an undo or a change on disk.
 */
export function renamedIn(address: Address, before: Project, after: Project): Address {
  const models = [before, after].map((side) => peek(() => modelsOf(side)));
  const changes: Record<string, string | undefined> = {};
  for (const model of models[0] ?? []) {
    const renamed = successor(model, models, nameOf);
    if (!renamed) continue;
    if (address.model === model.name && renamed.name !== model.name) changes.model = renamed.name;
    for (const input of model.inputs) {
      const [from, given] = [parameterOf(input), address[parameterOf(input)]];
      const next = given && successor(input, [model.inputs, renamed.inputs], nameOf);
      if (!next) continue;
      const [to, value] = [parameterOf(next), keyAfter([before, after], [input, next], given)];
      if (to !== from || value !== given)
        Object.assign(changes, { [from]: undefined, [to]: value });
    }
  }
  return changes;
}
