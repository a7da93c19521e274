import type { Tokens } from "../../../../app/preview/scene/palette.ts";
import { Pen } from "../../../../app/preview/scene/pen.ts";
import { grownTo } from "../../../../app/preview/scene/scene.ts";
import { sameJson } from "../../../../core/table/index.ts";
import { countOf, formatNumber } from "../../../../core/text/index.ts";
import { NODE_SPACING } from "../../model/network/place-nodes.ts";
import { type Area, type Contract, GATEWAY, type MapPoint } from "../../model/parts/city.ts";
import { distance } from "../../model/parts/draw-map.ts";
import { paintIcon } from "./icons.ts";
import { boxAround } from "./polygon.ts";
import type { CityScene } from "./scene.ts";

/** Half the side of a node's tile. */
const HALF = 18;
const RING = HALF + 3;
/** A small network is framed as if it were this wide and tall, so that its nodes aren't huge. */
const SMALLEST_FRAME = 400;
/** The height of the strip under a tile that holds the device's name. */
const NAME_STRIP = 15;
const SMALLEST_NAME_PIXELS = 8;

const showsNames = (pen: Pen) => SMALLEST_NAME_PIXELS * pen.pixel < NAME_STRIP - 1;

export function networkScene(
  area: Area,
  contract: Contract,
  palette: Tokens,
  selected?: number,
): CityScene {
  const { company, nodes, links, targets, intrusion } = contract;
  const points = nodes.map(({ x, y }): MapPoint => [x, y]);
  const isHacked = (node: number) => intrusion.route.some((step) => step.node === node);
  const isOnRoute = (from: number, to: number) =>
    intrusion.route.some(
      (step) =>
        (step.from === from && step.node === to) || (step.from === to && step.node === from),
    );

  return {
    label: `The network of ${company}: ${countOf(nodes.length, "node")}, ${countOf(targets.length, "target")}`,
    box: grownTo(boxAround(points, NODE_SPACING / 2 + 4), SMALLEST_FRAME),
    backdrop: palette.surface,
    base(context, zoom) {
      const pen = new Pen(context, palette, zoom);
      const { muted, accent } = palette;
      const drop = HALF + (showsNames(pen) ? NAME_STRIP : 0);
      for (const { from, to, isSpare } of links) {
        const cable = cableBetween(points[from]!, points[to]!, drop);
        const isTaken = isOnRoute(from, to);
        const dash = isSpare ? [3, isTaken ? 6 : 4] : [];
        pen.faded(isTaken ? 1 : 0.8, () =>
          pen.stroke(cable, isTaken ? accent : muted, isTaken ? 3 : 1.3, dash),
        );
      }

      const ringed = selected === undefined ? undefined : points[selected];
      if (ringed) pen.stroke(tile(ringed, RING), palette.ink, 1.5);
      for (const node of nodes.keys()) paintNode(pen, contract, node, isHacked(node));
    },
    spotAt({ x, y }) {
      const node = points.findIndex((each) => distance(each, [x, y]) < NODE_SPACING / 2);
      return node < 0 ? undefined : { area, contract, node, outline: tile(points[node]!, RING) };
    },
  };
}

/** Whether two contracts' networks would be drawn alike. */
export function looksTheSame(first: Contract, second: Contract): boolean {
  const drawn = ({ nodes, links, targets, intrusion }: Contract) => [
    nodes.map(({ device, defence, x, y }) => [device.name, device.icon, defence, x, y]),
    links.map(({ from, to, isSpare }) => [from, to, isSpare]),
    targets,
    intrusion.route,
  ];
  return sameJson(drawn(first), drawn(second));
}

/** All cables between two layers share one curve, so two cross only where straight lines would. */
function cableBetween([fromX, fromY]: MapPoint, [toX, toY]: MapPoint, drop: number): Path2D {
  if (fromY === toY) return new Path2D(`M${fromX} ${fromY}H${toX}`);
  const [start, end] = [fromY + drop, toY - HALF];
  const middle = (start + end) / 2;
  return new Path2D(`M${fromX} ${start}C${fromX} ${middle} ${toX} ${middle - 8} ${toX} ${end}`);
}

function tile([x, y]: MapPoint, half: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - half, y - half, 2 * half, 2 * half, half - 10);
  return path;
}

function paintNode(pen: Pen, { nodes, targets }: Contract, node: number, isHacked: boolean): void {
  const { palette } = pen;
  const { device, defence, x, y } = nodes[node]!;
  const stage = targets.indexOf(node) + 1;
  const path = tile([x, y], HALF);
  const isGateway = node === GATEWAY;
  pen.fill(path, isGateway ? palette.accent : isHacked ? palette.accentSoft : palette.raised);
  const rim = stage > 0 ? palette.danger : isHacked || isGateway ? palette.accent : palette.line;
  pen.stroke(path, rim, stage > 0 ? 2.5 : 1.3);
  const ink = isGateway ? palette.onAccent : isHacked ? palette.ink : palette.muted;
  paintIcon(pen, device.icon, [x, y], 21, ink);

  const badge = (text: string, at: MapPoint, colour: string, plate: string) =>
    pen.text(text, at, { size: Math.min(12, pen.atLeast(9.5, 9)), colour, plate });
  badge(formatNumber(defence), [x + HALF + 1, y + HALF - 7], palette.surface, palette.ink);
  if (stage > 0) badge(`S${stage}`, [x - HALF + 2, y - HALF], palette.onAccent, palette.danger);
  if (showsNames(pen)) {
    const name = device.name.length > 12 ? `${device.name.slice(0, 11)}…` : device.name;
    const size = pen.atLeast(9, SMALLEST_NAME_PIXELS);
    const style = { size, colour: palette.muted, maxWidth: NODE_SPACING - 3 };
    pen.text(name, [x, y + HALF + NAME_STRIP / 2 + 1], style);
  }
}
