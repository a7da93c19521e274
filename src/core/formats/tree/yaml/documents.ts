import { EVENT_ID } from "js-yaml";
import { pastMatch } from "../../lines.ts";
import type { SpanTree } from "../span-tree.ts";
import type { Member } from "../syntax.ts";
import { isCompact, startColumn } from "./indentation.ts";
import { YamlReader } from "./reader.ts";

/** A line that starts or ends a document, or is a directive. */
const MARKER = /^(?:---|\.\.\.)(?=\s|$)|^%.*/gm;

const streams = new WeakSet<SpanTree>();

/** Several documents make a list, with a row for each. Empty ones do not count. */
export function parseYaml(tree: SpanTree, isRecord: boolean): void {
  if (isRecord) return parseRecord(tree);
  const { text } = tree;
  const reader = new YamlReader(tree, text, 0);
  const { events } = reader;
  const starts: number[] = [];
  for (let index = 0; index < events.length; index++) {
    if (events[index]!.type !== EVENT_ID.DOCUMENT) continue;
    const root = events[index + 1]!;
    if (root.type !== EVENT_ID.SCALAR || root.valueStart >= 0) starts.push(index + 1);
  }
  if (starts.length === 0) return tree.value("null", 0, 0);

  if (starts.length > 1) {
    streams.add(tree);
    tree.open("array", 0);
  }
  for (const index of starts) {
    reader.index = index;
    // The comments below a marker go with the document that it starts.
    for (let end; (end = markerEnd(text, reader.nextToken()));) reader.cursor = end;
    const isFirst = index === starts[0];

    tree.startMember(isFirst ? reader.nextToken() : pastMatch(/\s*/y, text, reader.cursor));
    reader.value("document");
  }
  if (starts.length > 1) tree.close(text.length);
}

function markerEnd(text: string, offset: number): number | undefined {
  const marker = new RegExp(MARKER, "ym");
  marker.lastIndex = offset;
  return marker.test(text) ? marker.lastIndex : undefined;
}

/** The first line of a record follows a dash, so it is put back in the column where it stood. */
function parseRecord(tree: SpanTree): void {
  const column = startColumn(tree);
  const reader = new YamlReader(tree, `${" ".repeat(column)}${tree.text}\n`, -column);
  if (reader.events.length === 0) return tree.value("null", 0, tree.text.length);
  [reader.index, reader.cursor] = [1, column];
  reader.value("block");
}

/** Whether a tree's root is the list of its documents. */
export function hasDocuments(tree: SpanTree): boolean {
  return streams.has(tree);
}

/** The file with these documents. What stands between them stays with the one above. */
export function withDocuments(tree: SpanTree, members: readonly Member[], newline: string): string {
  const saved = tree.children(0);
  const gapAfter = (index: number) =>
    tree.text.slice(tree.memberEnd(saved[index]!), tree.memberStart(saved[index + 1]!));
  const isBare = (gap: string) => gap.replace(MARKER, "").trim() === "";
  const firstGap = gapAfter(0);
  const usualGap = isBare(firstGap) ? firstGap : `${newline}---${newline}`;
  const places = new Map(saved.slice(0, -1).map((node, index) => [node, index]));
  const texts = members.map(({ node, text }) => text ?? tree.member(node!));
  /** A tag or a bracket may share a line with the marker, and a name may not. */
  const before = (gap: string, next = "") =>
    isCompact(next) ? gap.replace(/(?<=---) +$/, newline) : gap;
  const written = members.map(({ node }, index) => {
    const place = places.get(node ?? -1);
    const gap = place === undefined ? usualGap : gapAfter(place);
    const next = texts[index + 1];
    return (
      texts[index] + (next === undefined ? gap.replace(MARKER, "").trimEnd() : before(gap, next))
    );
  });
  const head = before(tree.text.slice(0, tree.memberStart(saved[0]!)), texts[0]);
  return head + written.join("") + tree.text.slice(tree.memberEnd(saved.at(-1)!));
}
