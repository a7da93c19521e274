import { Hasher } from "../../random/index.ts";
import { fingerprintOf, type Plain, valueText } from "../../table/index.ts";
import { toFigures } from "../../text/index.ts";
import { FINGERPRINT_DIGITS, type Run } from "../model.ts";
import { type Answer, answerJson, detailsOf, type Row } from "./answer.ts";

const rounded = (value: Plain | undefined) =>
  typeof value === "number" && !Number.isInteger(value)
    ? toFigures(value, FINGERPRINT_DIGITS)
    : value;

/** By name, since Lua and others give an object's fields in no fixed order. */
const sorted = (row: Row) =>
  Object.keys(row)
    .sort()
    .map((name) => [name, rounded(row[name])]);

/** Each part of an answer, in a form that is equal exactly when the parts are. */
function contentOf({ metrics, details, map, network }: Answer): Map<string, string> {
  const parts = new Map<string, unknown>();
  for (const name of Object.keys(metrics).sort())
    parts.set(`the metric ${name}`, rounded(metrics[name]));
  for (const kind of Object.keys(details).sort())
    parts.set(`the details named ${kind}`, details[kind]!.map(sorted));
  if (map) {
    const symbols = map.legend.map(({ symbol }) => symbol).sort();
    const ranks = map.legend.map(({ symbol }) => symbols.indexOf(symbol));
    const tiles = new Hasher().bytes(map.tiles.map((kind) => ranks[kind]!)).hex();
    parts.set("the map", [map.width, symbols, tiles, map.markers]);
  }
  const nodes = network?.nodes.map((node) => ({ ...node, x: rounded(node.x), y: rounded(node.y) }));
  if (network) parts.set("the network", { ...network, nodes });
  return new Map([...parts].map(([name, part]) => [name, JSON.stringify(part)]));
}

/** The first part in which two answers differ, if any. */
export function differenceOf(one: Answer, other: Answer): string | undefined {
  const [ours, theirs] = [contentOf(one), contentOf(other)];
  return [...ours.keys(), ...theirs.keys()].find((part) => ours.get(part) !== theirs.get(part));
}

export function codeRun(seed: string, answer: Answer, log: string | undefined): Run {
  const { metrics, map, network } = answer;
  return {
    seed,
    fingerprint: fingerprintOf([...contentOf(answer)]),
    metrics,
    map,
    network,
    log,
    detailKinds: Object.keys(answer.details),
    details: (kind) => detailsOf(answer, kind),
    toJson() {
      const { metrics: _metrics, ...rest } = answerJson(answer);
      return rest;
    },
    toText: () => textOf(answer),
  };
}

function textOf(answer: Answer): string {
  const { map, network } = answerJson(answer);
  const named = (index: number) => {
    const { label, id, kind } = network!.nodes[index]!;
    return label ?? id ?? `${kind} ${index}`;
  };
  const fields = (row: Row) =>
    Object.entries(row).map(([name, value]) => `${name} ${valueText(value)}`);
  return [
    ...(map?.tiles.map((row) => (typeof row === "string" ? row : row.join(" "))) ?? []),
    ...(map?.markers.map(({ x, y, kind, label = kind }) => `${label} at ${x}, ${y}`) ?? []),
    ...(network?.links.map(
      ({ from, to }) => `${named(from)} ${network.directed ? "→" : "–"} ${named(to)}`,
    ) ?? []),
    ...Object.entries(answer.details).flatMap(([kind, rows]) =>
      rows.map((row) => `${kind}: ${fields(row).join(", ")}`),
    ),
  ].join("\n");
}
