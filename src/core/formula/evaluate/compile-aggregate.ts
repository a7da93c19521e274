import {
  gather,
  type Value,
  valuesOf,
  type Vector,
  VectorBuilder,
  vectorOf,
} from "../../table/index.ts";
import { findBuiltIn, kernelOfAggregate } from "../functions/index.ts";
import { isLeftOut, type Term, type TermOf } from "../resolve/index.ts";
import { bounded, isError, operandAt, widthOf } from "../values/index.ts";
import type { CompileContext, Frame, Program } from "./frame.ts";
import { type Cases, casesOf, compileLists, type ListRequest } from "./lists.ts";
import { compileRangeTotals } from "./range-totals.ts";

function perRow({ parts, results }: Cases<Value>): Vector {
  return gather(vectorOf(results.map(bounded)), parts.partOf);
}

export function listOf(column: Term): ListRequest {
  return { range: column.range!, columns: [column], criteria: [], span: column.node };
}

export function compileAggregate(term: TermOf<"aggregate">, compiler: CompileContext): Program {
  const { aggregate, args } = term;
  if (!args.some((arg) => arg.range)) {
    const operands = args.map((arg) => compiler.compile(arg, compiler));
    const run = kernelOfAggregate(aggregate);
    return (frame) => run(operands.map((operand) => operand(frame)));
  }
  if (args.length > 1) return compileMixed(term, compiler);
  const lists = compileLists(listOf(args[0]!), compiler);
  return (frame) => perRow(lists(frame, ([list]) => aggregate.reduce(list!)));
}

/** What one argument adds to the list: `key` tells apart the rows where it adds something else. */
type Share = (frame: Frame) => { key: Vector; valuesAt(row: number): readonly Value[] };

/** Joins columns and single values into one list for each case, as in `MAX(1, enemies.hp)`. */
function compileMixed(
  { aggregate, args, node }: TermOf<"aggregate">,
  compiler: CompileContext,
): Program {
  const shares = args.map((arg): Share => {
    if (!arg.range) {
      const program = compiler.compile(arg, compiler);
      return (frame) => {
        const key = program(frame);
        return { key, valuesAt: (row) => [operandAt(key, row)] };
      };
    }
    const lists = compileLists(listOf(arg), compiler);
    return (frame) => {
      const { parts, results } = lists(frame, ([list]) =>
        valuesOf(aggregate.shorten?.(list!) ?? list!),
      );
      const key = { numbers: Float64Array.from(parts.partOf) };
      const valuesAt = (row: number) => {
        const found = results[Number(operandAt(key, row))]!;
        return isError(found) ? [found] : found;
      };
      return { key, valuesAt };
    };
  });
  return (frame) => {
    const computed = shares.map((share) => share(frame));
    const parts = casesOf(computed.map(({ key }) => key));
    const pieces = Array.from({ length: parts.count }, (_, part) =>
      computed.map((share) => share.valuesAt(parts.firstOf(part))),
    );
    compiler.visits.add(
      pieces.flat().reduce((visits, piece) => visits + piece.length, 0),
      node,
    );
    return perRow({
      parts,
      results: pieces.map((piece) => aggregate.reduce(vectorOf(piece.flat()))),
    });
  };
}

export function requestOf({ query, args, over, node }: TermOf<"query">): ListRequest {
  const roleAt = (position: number) => query.role(position, args.length);
  // XLOOKUP(1, (a = x) * (b = y), c) is how Excel's users look up by two keys.
  const [key, , , , match] = args;
  const seeksTruth = key?.kind === "constant" && (key.value === 1 || key.value === true);
  return {
    prefilter: seeksTruth && !match && findBuiltIn("XLOOKUP") === query ? args[1] : undefined,
    range: over,
    columns: query.reads
      ? [args[query.reads(args.length)]!]
      : args.filter((_, position) => roleAt(position) === "column"),
    criteria: args.flatMap((criterion, position) =>
      roleAt(position) === "criterion" ? [{ column: args[position - 1]!, criterion }] : [],
    ),
    span: node,
  };
}

/** The positions of the arguments that are given and are neither columns nor criteria. */
export function valuePositions({ query, args }: TermOf<"query">): number[] {
  return [...args.keys()].filter(
    (position) => query.role(position, args.length) === "value" && !isLeftOut(args[position]!),
  );
}

export function compileQuery(term: TermOf<"query">, compiler: CompileContext): Program {
  const { query, args } = term;
  const request = requestOf(term);
  const lists = compileLists(request, compiler);
  const positions = valuePositions(term);
  const programs = positions.map((position) => compiler.compile(args[position]!, compiler));
  if (programs.length === 0) {
    const shortcut = query.fromTally && compileRangeTotals(request, query.fromTally, compiler);
    return (frame) => perRow(lists(frame, (found) => query.prepare(found)([]), shortcut));
  }
  return (frame) => {
    const operands = programs.map((program) => program(frame));
    const { parts, results } = lists(frame, query.prepare);
    const { partOf } = parts;
    const mask = partOf.length === 1 ? 0 : -1;
    const result = new VectorBuilder(mask ? partOf.length : widthOf(operands));
    const values: (Value | undefined)[] = args.map(() => undefined);
    for (let row = 0; row < result.numbers.length; row++) {
      const answer = results[partOf[row & mask]!]!;
      for (let index = 0; index < operands.length; index++) {
        values[positions[index]!] = operandAt(operands[index]!, row);
      }
      result.set(row, typeof answer === "function" ? bounded(answer(values)) : answer);
    }
    return result;
  };
}
