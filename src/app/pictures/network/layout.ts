import { extent, median, min, quantile } from "d3-array";
import { Delaunay } from "d3-delaunay";
import type { NetworkPicture } from "../../../core/model/index.ts";
import { linkKeys, nodeKeys } from "../../../core/pictures/index.ts";
import type { Point } from "../../preview/scene/scene.ts";
import { forceLayout } from "./forces.ts";
import { layered, type Layers, type Slot } from "./layered.ts";

/** The usual distance between neighbours, in the scene's units. It grows to fit most of the labels. */
const SPACING = { least: 54, most: 120, perLetter: 9 };
/** Two networks with fewer of their links in common than this are laid out apart. */
const LEAST_SHARED = 0.5;

/** How a network's places were found, which those of its edited versions follow. */
type Method =
  | { readonly kind: "given"; readonly scale: number }
  | { readonly kind: "forces" }
  | {
      readonly kind: "layers";
      readonly flow: "down" | "right";
      /** Between layers, and between the nodes of one. */
      readonly gaps: { readonly along: number; readonly across: number };
      readonly slots: Layers["slots"];
    };

export interface Layout {
  readonly network: NetworkPicture;
  readonly method: Method;
  readonly points: readonly Point[];
  /** For each link, the points that it passes on its way. A link that is left out is direct. */
  readonly bends: readonly (readonly Point[])[];
}

/** A place for each node. What a network shares with an `earlier` one stays where it was. */
export function layOut(network: NetworkPicture, earlier?: Layout): Layout {
  const { nodes } = network;
  const letters = quantile(nodes, 0.8, ({ label }) => label?.length) ?? 0;
  const spacing = Math.min(
    SPACING.most,
    SPACING.least + Math.max(0, letters - 3) * SPACING.perLetter,
  );
  const given = nodes.flatMap(({ x, y }) => (x === undefined || y === undefined ? [] : [{ x, y }]));
  const before = earlier?.method;
  if (given.length === nodes.length) {
    const scale = before?.kind === "given" ? before.scale : (0.8 * spacing) / usualGap(given);
    const points = given.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    return { network, method: { kind: "given", scale }, points, bends: [] };
  }
  const like = earlier && isLike(network, earlier.network) ? earlier : undefined;
  const slots = like?.method.kind === "layers" ? like.method.slots : undefined;
  const layers = like?.method.kind === "forces" ? undefined : layered(network, slots);
  if (layers) {
    const { flow, gaps } = before?.kind === "layers" ? before : orientation(layers, spacing);
    const pointOf = ({ layer, across }: Slot): Point => {
      const [along, aside] = [layer * gaps.along, across * gaps.across];
      return flow === "down" ? { x: aside, y: along } : { x: along, y: aside };
    };
    return {
      network,
      method: { kind: "layers", flow, gaps, slots: layers.slots },
      points: layers.nodes.map(pointOf),
      bends: layers.bends.map((bends) => bends.map(pointOf)),
    };
  }
  const places = new Map(like && nodeKeys(like.network).map((key, at) => [key, like.points[at]]));
  const kept = nodeKeys(network).map((key) => places.get(key));
  return {
    network,
    method: { kind: "forces" },
    points: forceLayout(network, spacing, kept),
    bends: [],
  };
}

function isLike(network: NetworkPicture, other: NetworkPicture): boolean {
  const theirs = new Set(linkKeys(other));
  const shared = linkKeys(network).filter((key) => theirs.has(key)).length;
  return shared >= LEAST_SHARED * Math.max(network.links.length, theirs.size);
}

/** The median distance from a point to its nearest neighbour. */
function usualGap(points: readonly Point[]): number {
  const mesh = Delaunay.from(points.map(({ x, y }): [number, number] => [x, y]));
  const nearest = points.map(({ x, y }, at) =>
    min(mesh.neighbors(at), (other) => {
      const point = points[other];
      return (point && Math.hypot(point.x - x, point.y - y)) || undefined;
    }),
  );
  return median(nearest) ?? 1;
}

/** Whichever way is nearer a square, with its layers drawn apart if it would be a thin strip. */
function orientation({ slots }: Layers, spacing: number) {
  const all = [...slots.values()];
  const [least = 0, most = 0] = extent(all, ({ across }) => across);
  const [wide, deep] = [most - least + 1, extent(all, ({ layer }) => layer)[1]! + 1];
  const ways = [
    { flow: "down", along: spacing / 2 + 30, across: spacing },
    { flow: "right", along: spacing + 16, across: spacing / 3 + 32 },
  ] as const;
  const [down, right] = ways.map(({ along, across }) => Math.max(deep * along, wide * across));
  const { flow, along, across } = ways[down! <= right! ? 0 : 1];
  const gaps = {
    along: Math.max(along, (0.6 * wide * across) / deep),
    across: Math.max(across, Math.min(2 * across, (0.6 * deep * along) / wide)),
  };
  return { flow, gaps };
}

const layouts = new WeakMap<NetworkPicture, Layout>();

/** A network keeps the layout that it was first given, so saving an edit moves nothing either. */
export function layoutOf(network: NetworkPicture, saved?: NetworkPicture): Layout {
  const layout = layouts.get(network) ?? layOut(network, saved && layoutOf(saved));
  layouts.set(network, layout);
  return layout;
}
