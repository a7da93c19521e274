import { GATEWAY } from "../parts/city.ts";

/** The nodes that each node is linked to. */
export type Adjacency = readonly (readonly number[])[];

/**
 * Marks the cheapest set of nodes that joins the gateway to every target. A hacked node stays open,
 * so this is a Steiner tree, and the shortest path to each target in turn can miss it.
 */
export function cheapestBreach(
  adjacency: Adjacency,
  costs: readonly number[],
  targets: readonly number[],
): boolean[] {
  const isBreached = adjacency.map(() => false);
  isBreached[GATEWAY] = true;
  for (const target of targets) isBreached[target] = true;
  const core = peelBranches(adjacency, isBreached);
  const islands = findIslands(core, adjacency, isBreached);
  if (islands.length === 0) return isBreached;

  const coreIndex = adjacency.map(() => -1);
  core.forEach((node, index) => (coreIndex[node] = index));
  const within = (nodes: readonly number[]) =>
    nodes.map((node) => coreIndex[node]!).filter((index) => index >= 0);
  const joined = joinToFirst(
    core.map((node) => within(adjacency[node]!)),
    core.map((node) => (isBreached[node] ? 0 : costs[node]!)),
    within(islands),
  );
  for (const index of joined) isBreached[core[index]!] = true;
  return isBreached;
}

/** Strips dead ends, which offer no choice, marking the way to any target in one. Gives the rest. */
function peelBranches(adjacency: Adjacency, isBreached: boolean[]): number[] {
  const linksLeft = adjacency.map((linked) => linked.length);
  for (let start = 0; start < adjacency.length; start++) {
    for (let leaf = start; leaf !== GATEWAY && linksLeft[leaf] === 1;) {
      const stem = adjacency[leaf]!.find((node) => linksLeft[node]! > 0)!;
      linksLeft[leaf] = 0;
      linksLeft[stem]!--;
      isBreached[stem] ||= isBreached[leaf]!;
      leaf = stem;
    }
  }
  return [...adjacency.keys()].filter((node) => node === GATEWAY || linksLeft[node]! > 0);
}

/** One node from each group of marked nodes that does not yet touch the gateway. */
function findIslands(core: readonly number[], adjacency: Adjacency, isBreached: boolean[]) {
  const isUnseen = [...isBreached];
  const flood = (node: number) => {
    isUnseen[node] = false;
    for (const next of adjacency[node]!) if (isUnseen[next]) flood(next);
  };
  flood(GATEWAY);
  const islands: number[] = [];
  for (const node of core) {
    if (!isUnseen[node]) continue;
    islands.push(node);
    flood(node);
  }
  return islands;
}

/**
 * Dreyfus and Wagner's method: the cheapest tree over each subset of the terminals and one more
 * node is two smaller trees that meet there, or a neighbour's tree extended.
 */
function joinToFirst(adjacency: Adjacency, costs: number[], terminals: number[]): number[] {
  const size = adjacency.length;
  const everyTerminal = (1 << terminals.length) - 1;
  // By subset × size + node. A state's price leaves out its own node's cost.
  const prices = new Array<number>((everyTerminal + 1) * size).fill(Infinity);
  const firstSource = prices.map(() => -1);
  const secondSource = prices.map(() => -1);
  const offer = (state: number, price: number, first: number, second: number) => {
    if (price >= prices[state]!) return false;
    prices[state] = price;
    firstSource[state] = first;
    secondSource[state] = second;
    return true;
  };
  terminals.forEach((node, index) => (prices[(1 << index) * size + node] = 0));

  for (let subset = 1; subset <= everyTerminal; subset++) {
    const base = subset * size;
    for (let part = (subset - 1) & subset; part > (subset ^ part); part = (part - 1) & subset) {
      for (let node = 0; node < size; node++) {
        const first = part * size + node;
        const second = (subset ^ part) * size + node;
        offer(base + node, prices[first]! + prices[second]!, first, second);
      }
    }
    const queue = [...adjacency.keys()];
    for (const node of queue) {
      const price = prices[base + node]! + costs[node]!;
      for (const next of adjacency[node]!) {
        if (offer(base + next, price, base + node, -1)) queue.push(next);
      }
    }
  }

  const states = [everyTerminal * size];
  for (const state of states) {
    if (firstSource[state]! >= 0) states.push(firstSource[state]!);
    if (secondSource[state]! >= 0) states.push(secondSource[state]!);
  }
  return states.map((state) => state % size);
}
