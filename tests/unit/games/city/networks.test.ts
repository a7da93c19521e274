import fc from "fast-check";
import { expect, test } from "vitest";
import { NODE_SPACING } from "../../../../src/games/city/model/network/place-nodes.ts";
import { Failure } from "../../../../src/core/table/problem.ts";
import { cities, fixtureRows, replacing } from "./frozen-rules.ts";
import { distanceToSegment, pairsOf, reachable, segmentsCross } from "./geometry.ts";

const contractsOf = (run) => run.city.areas.flatMap((area) => area.contracts);
const draw = cities({ areas: 8 });
const contracts = Array.from({ length: 30 }, (_, seed) => contractsOf(draw(`${seed}`))).flat();
const linkCount = ({ links }, node) =>
  links.filter(({ from, to }) => from === node || to === node).length;

const mismatches = (contract) =>
  contract.nodes.filter(({ device: { links } }, node) => {
    const count = linkCount(contract, node);
    return count < links.min || count > links.max;
  });

function layoutFaults({ nodes, links }) {
  const points = nodes.map(({ x, y }) => [x, y]);
  const segments = links.map(({ from, to }) => [points[from], points[to]]);
  const isCrowded = ([first, second]) =>
    Math.hypot(first[0] - second[0], first[1] - second[1]) < NODE_SPACING;
  const grazes = (segment) =>
    points.some(
      (point) => !segment.includes(point) && distanceToSegment(point, segment) < NODE_SPACING / 3,
    );
  return [
    pairsOf(points).some(isCrowded) && "nodes overlap",
    pairsOf(segments).some(([first, second]) => segmentsCross(first, second)) && "links cross",
    segments.some(grazes) && "a link passes through a node",
  ].filter(Boolean);
}

test("every network is connected, from one gateway, with a target of its own for each stage", () => {
  expect(contracts.length).toBeGreaterThan(2000);
  for (const { nodes, links, targets } of contracts) {
    expect(reachable(links).size).toBe(nodes.length);
    expect(nodes.findLastIndex(({ device }) => device.id === "Gateway")).toBe(0);
    expect(new Set([0, ...targets]).size).toBe(targets.length + 1);
  }
});

test("a device without a target weight is a target only when all the others are", () => {
  const wrong = contracts.filter(({ nodes, targets }) => {
    const isWanted = (node) => nodes[node].device.targetWeight > 0;
    const wanted = [...nodes.keys()].filter(isWanted).length;
    return targets.filter(isWanted).length !== Math.min(wanted, targets.length);
  });
  expect(wrong).toEqual([]);
});

test("devices and links are those that the tables allow", () => {
  const allowed = new Set([
    ...fixtureRows("deviceWeights").map(({ building, device }) => `${device} in ${building}`),
    ...fixtureRows("deviceLinks").flatMap(({ from, to, weight, spareWeight }) => [
      ...(weight > 0 ? [`${to} under ${from}`] : []),
      ...(spareWeight > 0 ? [`${to} beside ${from}`, `${from} beside ${to}`] : []),
    ]),
  ]);
  const found = contracts.flatMap(({ building, nodes, links }) => [
    ...nodes.slice(1).map(({ device }) => `${device.id} in ${building.id}`),
    ...links.map(
      ({ from, to, isSpare }) =>
        `${nodes[to].device.id} ${isSpare ? "beside" : "under"} ${nodes[from].device.id}`,
    ),
  ]);
  expect([...new Set(found)].filter((each) => !allowed.has(each))).toEqual([]);
});

test.each(fixtureRows("devices"))("a $id has from $minLinks to $maxLinks links", (device) => {
  const counts = contracts.flatMap((contract) =>
    contract.nodes.flatMap((each, node) =>
      each.device.id === device.id ? [linkCount(contract, node)] : [],
    ),
  );
  expect(Math.max(...counts)).toBe(device.maxLinks);
  expect(Math.min(...counts)).toBe(device.minLinks);
});

test("a minLinks that few attempts meet holds on every seed", () => {
  const devices = replacing(/^Printer,false,1,/m, "Printer,false,2,");
  const generate = cities({ areas: 3 }, { "devices.csv": devices });
  const all = Array.from({ length: 10 }, (_, seed) => contractsOf(generate(`${seed}`))).flat();
  expect(all.flatMap(mismatches)).toEqual([]);
});

test("a minLinks that no network can meet is a problem at its cell", () => {
  const devices = replacing(/^Gateway,true,1,\d+/m, "Gateway,true,9,9");
  const place = { table: "devices", row: 0, column: "minLinks" };
  expect(() => cities({}, { "devices.csv": devices })).toThrow(
    expect.objectContaining({ problems: [{ place, message: expect.stringMatching(/9 links/) }] }),
  );
});

test("spare links reach the building's maximum, never pass it, and never double a link", () => {
  const factories = contracts.filter(({ building }) => building.id === "Factory");
  const spares = factories.map(({ links }) => links.filter((link) => link.isSpare).length);
  expect(Math.max(...spares)).toBe(3);
  expect(spares.filter((count) => count === 0).length / spares.length).toBeLessThan(0.15);
  for (const { links } of contracts) {
    const pairs = links.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
    expect(new Set(pairs).size).toBe(links.length);
  }
});

test("no nodes overlap, and no link crosses another or runs through a node", () => {
  expect(contracts.flatMap(layoutFaults)).toEqual([]);
});

test("any link rules are either refused at once or kept on every seed", () => {
  const ports = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 12, maxLength: 12 });
  const counts = { refused: 0, kept: 0 };
  const property = fc.property(ports, fc.nat(7), (maxLinks, spareWeight) => {
    const devices = fixtureRows("devices").map((row, index) => ({
      ...row,
      minLinks: Math.min(row.minLinks, maxLinks[index]),
      maxLinks: maxLinks[index],
    }));
    const csv = [Object.keys(devices[0]), ...devices.map(Object.values)].join("\n");
    const changes = {
      "devices.csv": () => csv,
      "deviceLinks.csv": (text) => text.replaceAll(/,0$/gm, `,${spareWeight}`),
    };
    let generate;
    try {
      generate = cities({ areas: 4 }, changes);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      counts.refused++;
      return;
    }
    counts.kept++;
    for (const contract of contractsOf(generate(maxLinks.join()))) {
      const { nodes, links } = contract;
      expect(reachable(links).size).toBe(nodes.length);
      expect(mismatches(contract)).toEqual([]);
      expect(layoutFaults(contract)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 50 });
  expect(Math.min(counts.refused, counts.kept)).toBeGreaterThan(5);
});
