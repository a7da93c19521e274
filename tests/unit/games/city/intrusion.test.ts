import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseIntrusion } from "../../../../src/games/city/model/network/analyse-intrusion.ts";
import { cities } from "./frozen-rules.ts";
import { reachable } from "./geometry.ts";

const linksOf = (pairs) => pairs.map(([from, to]) => ({ from, to }));
const rated = (costs, alarmChance = 0) => costs.map((cost) => ({ defence: 1, cost, alarmChance }));

/** Tries every set of nodes. */
function bruteForce(nodes, links, targets) {
  const needed = targets.reduce((set, target) => set | (1 << target), 1);
  let cheapest = Infinity;
  for (let set = needed; set < 1 << nodes.length; set = (set + 1) | needed) {
    const has = (node) => (set >> node) & 1;
    const cost = nodes.reduce((sum, each, node) => sum + (node && has(node) ? each.cost : 0), 0);
    if (cost >= cheapest) continue;
    const reached = reachable(links, has);
    if (targets.every((target) => reached.has(target))) cheapest = cost;
  }
  return cheapest;
}

/** Plays the route, and gives what it cost. */
function walk(route, nodes, links, targets) {
  const hacked = [0];
  for (const { from, node } of route) {
    const isLinked = links.some(
      (link) =>
        (link.from === from && link.to === node) || (link.from === node && link.to === from),
    );
    if (!isLinked || !hacked.includes(from) || hacked.includes(node)) return NaN;
    hacked.push(node);
  }
  if (!targets.every((target) => hacked.includes(target))) return NaN;
  return route.reduce((sum, { node }) => sum + nodes[node].cost, 0);
}

test("one dear node that opens two targets beats a cheaper node for each", () => {
  //    0
  //  1 2 3     costing 3, 5 and 3
  //   4 5
  const links = linksOf([
    [0, 1],
    [0, 2],
    [0, 3],
    [1, 4],
    [2, 4],
    [2, 5],
    [3, 5],
  ]);
  expect(analyseIntrusion(rated([9, 3, 5, 3, 1, 1], 0.5), links, [4, 5], 4)).toEqual({
    route: [
      { from: 0, node: 2, stage: 1 },
      { from: 2, node: 4, stage: 1 },
      { from: 2, node: 5, stage: 2 },
    ],
    cost: 7,
    caughtChance: 0.875,
    expectedPenalty: 3.5,
  });
});

test("the route agrees with brute force on any small network", () => {
  const network = fc.integer({ min: 2, max: 11 }).chain((size) =>
    fc.record({
      costs: fc.array(fc.nat(9), { minLength: size, maxLength: size }),
      parents: fc.tuple(...Array.from({ length: size - 1 }, (_, node) => fc.nat(node))),
      extras: fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 9 }),
      targets: fc.uniqueArray(fc.integer({ min: 1, max: size - 1 }), {
        minLength: 1,
        maxLength: Math.min(5, size - 1),
      }),
    }),
  );
  const property = fc.property(network, ({ costs, parents, extras, targets }) => {
    const pairs = [...parents.map((parent, index) => [parent, index + 1]), ...extras]
      .filter(([from, to]) => from !== to)
      .map((pair) => pair.toSorted((first, second) => first - second));
    const links = linksOf([...new Map(pairs.map((pair) => [pair.join(), pair])).values()]);
    const nodes = rated(costs);
    const { cost, route } = analyseIntrusion(nodes, links, targets, 1);
    expect(cost).toBe(bruteForce(nodes, links, targets));
    expect(walk(route, nodes, links, targets)).toBe(cost);
  });
  fc.assert(property, { seed: 7, numRuns: 1500 });
});

test("the route agrees with brute force on generated networks", () => {
  const draw = cities({ areas: 2 });
  const contracts = Array.from({ length: 20 }, (_, seed) => draw(`${seed}`).city.areas)
    .flat()
    .flatMap((area) => area.contracts)
    .filter(({ nodes, links }) => nodes.length <= 16 && links.length >= nodes.length);
  expect(contracts.length).toBeGreaterThan(100);
  for (const { nodes, links, targets, intrusion } of contracts) {
    expect(intrusion.cost).toBeCloseTo(bruteForce(nodes, links, targets), 6);
    expect(walk(intrusion.route, nodes, links, targets)).toBeCloseTo(intrusion.cost, 6);
  }
});
