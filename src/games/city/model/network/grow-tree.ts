import type { Dice } from "../../../../core/random/index.ts";
import { GATEWAY, type NetworkLink } from "../parts/city.ts";
import type { Device, LinkRule, Wiring } from "../rules/rules.ts";

/** A network under construction. Lists are by node, and link `index` brought node `index + 1`. */
export interface Tree {
  readonly devices: Device[];
  readonly links: NetworkLink[];
  readonly linkCounts: number[];
}

interface Socket {
  readonly parent: number;
  readonly rule: LinkRule;
  readonly choice: number;
}

/**
 * Adds one node at a time: a device is drawn from those that can attach, then a place for it.
 * No draw is offered that would leave too few ports for the nodes still to come, so growth
 * never stalls.
 */
export function growTree(size: number, wiring: Wiring, dice: Dice): Tree {
  const { gateway, branches, reach, fill } = wiring;
  const tree: Tree = { devices: [gateway], links: [], linkCounts: [0] };
  const { devices, links, linkCounts } = tree;
  /** The nodes with a port free. */
  const open = [GATEWAY];
  /** The most nodes that the free ports could still lead to. */
  let capacity = gateway.links.max * reach[gateway.index]!;
  /** The fewest further nodes that would give every node its minimum of links. */
  let owed = gateway.links.min * fill[gateway.index]!;

  const capacityAfter = ({ from, to }: LinkRule) =>
    capacity - reach[from.index]! + (to.links.max - 1) * reach[to.index]!;
  const owedAfter = (parent: number, { from, to }: LinkRule) =>
    owed -
    (linkCounts[parent]! < from.links.min ? fill[from.index]! : 0) +
    (to.links.min - 1) * fill[to.index]!;

  /** Of the legal sockets, those that leave the fewest minimums out of reach: usually none. */
  function findSockets(remaining: number): Socket[] {
    let sockets: Socket[] = [];
    let leastShortfall = Infinity;
    for (const parent of open) {
      for (const { rule, choice } of branches[devices[parent]!.index]!) {
        if (capacityAfter(rule) < remaining) continue;
        const shortfall = Math.max(0, owedAfter(parent, rule) - remaining);
        if (shortfall > leastShortfall) continue;
        if (shortfall < leastShortfall) sockets = [];
        leastShortfall = shortfall;
        sockets.push({ parent, rule, choice });
      }
    }
    return sockets;
  }

  const weights = new Array<number>(wiring.devices.weights.length);
  for (let node = 1; node < size; node++) {
    const sockets = findSockets(size - node - 1);
    weights.fill(0);
    for (const { choice } of sockets) weights[choice] = wiring.devices.weights[choice]!;
    const drawn = dice.weighted(weights);
    const fits = sockets.map(({ rule, choice }) => (choice === drawn ? rule.weight : 0));
    const { parent, rule } = sockets[dice.weighted(fits)]!;

    capacity = capacityAfter(rule);
    owed = owedAfter(parent, rule);
    devices.push(rule.to);
    linkCounts.push(1);
    links.push({ from: parent, to: node, isSpare: false, rule });
    if (++linkCounts[parent]! === rule.from.links.max) open.splice(open.indexOf(parent), 1);
    if (rule.to.links.max > 1 && reach[rule.to.index]! > 0) open.push(node);
  }
  return tree;
}
