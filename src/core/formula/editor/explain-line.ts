import { type Catalog, foldName, type Value, valueAt } from "../../table/index.ts";
import { type Frame, termOf } from "../evaluate/index.ts";
import type { Context } from "../resolve/index.ts";
import { type Explanation, explainTerm } from "./explain.ts";

/** A line of a simulation, as one run evaluated it. */
interface EvaluatedLine {
  readonly section: string;
  readonly name: string;
  readonly source: string;
  readonly value: Value;
  readonly context: Context;
  readonly frame: Frame;
}

const namesOf = ({ context }: EvaluatedLine) => ("names" in context ? context.names : []);

function stepOf(line: EvaluatedLine): number {
  const position = namesOf(line).findIndex(({ name }) => name === "steps");
  return Number(valueAt(line.frame.inputs[position]!, 0));
}

/**
 * A line with its values filled in. Each name opens into the one of `lines` that set it, or with
 * `linesAt`, which gives the same run's lines for another step, into the step before.
 */
export function explainLine(
  line: EvaluatedLine,
  lines: readonly EvaluatedLine[],
  catalog: Catalog,
  linesAt?: (step: number) => readonly EvaluatedLine[],
): Explanation {
  const { source, context, frame } = line;
  const step = stepOf(line);
  const explain = (other: EvaluatedLine, among = lines) =>
    explainLine(other, among, catalog, linesAt);

  function explainName(position: number, label: string, value: Value): Explanation {
    const name = foldName(namesOf(line)[position]!.name);
    const namesakes = (among: readonly EvaluatedLine[]) =>
      among.filter((other) => other.section !== "until" && foldName(other.name) === name);
    const isSetByStep = namesakes(lines).some(({ section }) => section === "step");
    const earlier = namesakes(lines.slice(0, lines.indexOf(line)));
    const latest = earlier.findLast((other) => other.section !== "step" || stepOf(other) === step);
    const lastStep = line.section === "step" ? step - 1 : step;
    if (latest?.section !== "start" || !isSetByStep || lastStep === 0)
      return { label, value, open: latest && explain(latest).open };
    const open = (traced: readonly EvaluatedLine[]) =>
      explain(
        namesakes(traced).find(({ section }) => section === "step")!,
        traced,
      ).open!();
    return {
      label: `${label} after step ${lastStep}`,
      value,
      open: linesAt && (() => open(linesAt(lastStep))),
    };
  }

  const setting = { source, frame, catalog, explainName };
  const open = () =>
    explainTerm(termOf(source, context, catalog), { start: 0, end: source.length }, setting);
  return { label: line.name, value: line.value, open };
}
