import {
  type Catalog,
  getOrMake,
  once,
  valueAt,
  type Vector,
  VectorBuilder,
  vectorOf,
} from "../../table/index.ts";
import {
  type CompileContext,
  compileContextOf,
  compileTerm,
  type Frame,
  type Program,
  termOf,
  wholeFrame,
} from "../evaluate/index.ts";
import { kernelOfAggregate, type RowFunction } from "../functions/index.ts";
import { isTest, type SimulationName, type Term, type TermOf } from "../resolve/index.ts";
import { isError, newScratch, type Scratch } from "../values/index.ts";
import { cachedLookup, chancesOfValues, compilePick, type RollChances } from "./lookups.ts";
import { byText, chancesByText } from "./stored.ts";
import { fusedSum } from "./sums.ts";

/** A call of dice, ready to be given a draw or to have its outcomes counted. */
interface CompiledRoll {
  /** Of its draw among the frame's inputs, where the draws follow the names. */
  readonly position: number;
  /** Undefined for a continuous roll. */
  readonly chances: RollChances | undefined;
}

export interface CompiledLine {
  /** Its result lasts through the next call, and is the caller's to change unless the line is fixed. */
  readonly program: Program;
  /** Whether it is always TRUE or FALSE. */
  readonly isTest: boolean;
  /** Those in an argument come before their caller. */
  readonly rolls: readonly CompiledRoll[];
  /** The positions of the names and draws that it reads. */
  readonly reads: ReadonlySet<number>;
}

export interface LineSetting {
  readonly names: readonly SimulationName[];
  /** Whether a name is one value, whose vector stays the same object while the inputs do. */
  readonly isFixed: (position: number) => boolean;
  /** Whether a test may give 1 and 0, which are quicker to hold than TRUE and FALSE. */
  readonly takesNumbers: boolean;
}

/**
 * Compiles a formula that is computed again and again, for a column of runs at a time. It has the
 * same kernels as any other, but reuses their buffers and remembers what has not changed. It makes
 * all its catalog reads now, and throws the formula's first mistake.
 */
export function compileLine(source: string, setting: LineSetting, catalog: Catalog): CompiledLine {
  const term = termOf(source, { kind: "simulation", names: setting.names }, catalog);
  const compiler = new LineCompiler(catalog, setting.isFixed);
  const isBoolean = isTest(term) || (term.kind === "constant" && typeof term.value === "boolean");
  const root = compiler.compile(term, undefined, isBoolean && setting.takesNumbers);
  const { reads } = root;
  const program = [...reads].every(setting.isFixed) ? root.program : inOwnBuffers(root);
  const { visits } = compiler.context;
  return {
    program(frame) {
      visits.count = 0;
      return program(frame);
    },
    isTest: isBoolean,
    rolls: [...compiler.rolls.values()],
    reads,
  };
}

interface Compiled {
  readonly program: Program;
  readonly reads: ReadonlySet<number>;
  /** Where its kernel writes. */
  readonly output?: { scratch: Scratch | undefined };
}

/** Writes to two buffers in turn, so that a line can read its last result without that being copied. */
function inOwnBuffers({ program, output = { scratch: undefined } }: Compiled): Program {
  let [scratch, spare] = [newScratch(), newScratch()];
  return (frame) => {
    [scratch, spare] = [spare, scratch];
    output.scratch = scratch;
    const { numbers, others } = program(frame);
    const result = new VectorBuilder(scratch(numbers.length));
    if (numbers !== result.numbers) result.numbers.set(numbers);
    result.others = others?.slice();
    return result;
  };
}

/** The call of the named formula that a term is in. Its body is computed in the line's own frame. */
interface CallSite {
  readonly inputs: readonly Term[];
  readonly outer: CallSite | undefined;
}

class LineCompiler {
  readonly context: CompileContext;
  rolls = new Map<number, CompiledRoll>();
  private readonly isFixed: LineSetting["isFixed"];
  /** So that a parameter, or a name of LET, is computed once however often it is used. */
  private readonly known = [new Map<Term, Compiled>(), new Map<Term, Compiled>()] as const;

  constructor(catalog: Catalog, isFixed: LineSetting["isFixed"]) {
    this.context = compileContextOf(catalog);
    this.isFixed = isFixed;
  }

  compile(term: Term, site: CallSite | undefined, asNumbers = false): Compiled {
    const known = this.known[asNumbers ? 1 : 0];
    return getOrMake(known, term, () => this.compileAnew(term, site, asNumbers));
  }

  private compileAnew(term: Term, site: CallSite | undefined, asNumbers: boolean): Compiled {
    if (!term.varies) return this.constant(term, asNumbers);
    if (term.kind === "alias") return this.compile(term.inner, site, asNumbers);
    if (term.kind === "call")
      return this.compile(term.body, { inputs: term.inputs, outer: site }, asNumbers);
    if (term.kind === "parameter") {
      const { position } = term;
      if (site) return this.compile(site.inputs[position]!, site.outer, asNumbers);
      return { program: (frame) => frame.inputs[position]!, reads: new Set([position]) };
    }
    if (term.kind === "apply") {
      const isFixed = (part: Term) => this.areFixed([this.compile(part, site, true)]);
      const { apply, args } = fusedSum(term, isFixed) ?? term;
      return this.kernel(apply, args, site, asNumbers);
    }
    if (term.kind === "aggregate" && !term.args.some((arg) => arg.range)) {
      const { aggregate, args } = term;
      const run = kernelOfAggregate(aggregate);
      return this.kernel({ ...aggregate, kind: "row", run }, args, site, asNumbers);
    }
    if (term.kind === "query" && term.query.dice) return this.pick(term, site);
    if (term.kind === "stored") return this.stored(term, site);
    const outside: Term[] = [];
    const body = compileTerm(term, { ...this.context, outside });
    const parts = outside.map((operand) => this.compile(operand, site));
    return this.computedFrom(parts, cachedLookup(body, programsOf(parts)));
  }

  private constant(term: Term, asNumbers: boolean): Compiled {
    const whole = this.context.compile(term, this.context);
    const program = once(() => {
      const value = valueAt(whole(wholeFrame(1)), 0);
      return vectorOf([asNumbers && typeof value === "boolean" ? Number(value) : value]);
    });
    return { program, reads: new Set() };
  }

  private kernel(
    apply: RowFunction,
    args: readonly Term[],
    site: CallSite | undefined,
    asNumbers: boolean,
  ): Compiled {
    const parts = args.map((arg, position) => this.compile(arg, site, apply.coerces?.(position)));
    const programs = programsOf(parts);
    if (apply.dice) {
      const { chancesOf } = apply.dice;
      this.addRoll(parts[0]!, chancesOf && chancesOfValues(chancesOf, programs.slice(1)));
    }
    const run = (asNumbers && apply.asNumbers) || apply.run;
    const output = { scratch: this.areFixed(parts) ? undefined : newScratch() };
    const operands: Vector[] = [];
    const compiled = this.computedFrom(parts, (frame) => {
      for (let at = 0; at < programs.length; at++) operands[at] = programs[at]!(frame);
      return run(operands, output.scratch);
    });
    return { ...compiled, output };
  }

  private pick(term: TermOf<"query">, site: CallSite | undefined): Compiled {
    const draw = this.compile(term.args[0]!, site);
    const parts = [draw];
    const { program, chances } = compilePick(term, draw.program, this.context, (operand) => {
      parts.push(this.compile(operand, site));
      return parts.at(-1)!.program;
    });
    this.addRoll(draw, chances);
    return this.computedFrom(parts, program);
  }

  private stored(
    { args, inputs, bodies, node }: TermOf<"stored">,
    site: CallSite | undefined,
  ): Compiled {
    const parts = [args[0]!, ...inputs].map((part) => this.compile(part, site));
    const [texts, draws, rolls] = [parts[0]!.program, parts.slice(args.length), this.rolls];
    const written = [...bodies].map(([text, body]) => {
      this.rolls = new Map();
      const { program } = isError(body)
        ? { program: () => vectorOf([body]) }
        : this.compile(body, { inputs, outer: site });
      return { text, program, rolls: [...this.rolls.values()] };
    });
    this.rolls = rolls;
    for (const draw of draws) {
      const own = written.flatMap(({ text, rolls }) =>
        rolls
          .filter(({ position }) => draw.reads.has(position))
          .map(({ chances }) => [text, chances] as const),
      );
      this.addRoll(draw, chancesByText(texts, new Map(own), node));
    }
    return this.computedFrom(
      parts,
      byText(texts, new Map(written.map(({ text, program }) => [text, program]))),
    );
  }

  private addRoll(draw: Compiled, chances: RollChances | undefined): void {
    const [position = 0] = draw.reads;
    getOrMake(this.rolls, position, () => ({ position, chances }));
  }

  private areFixed(parts: readonly Compiled[]): boolean {
    return parts.every(({ reads }) => [...reads].every(this.isFixed));
  }

  /** Computes once for a frame or, if the parts are fixed, once for as long as they are the same. */
  private computedFrom(parts: readonly Compiled[], compute: Program): Compiled {
    const reads = new Set(parts.flatMap((part) => [...part.reads]));
    const fixed = this.areFixed(parts) ? [...reads] : undefined;
    let last: Frame | undefined;
    let result: Vector;
    const program: Program = (frame) => {
      if (frame !== last && !(last && fixed && haveSameInputs(frame, last, fixed))) {
        result = compute(frame);
        last = frame;
      }
      return result;
    };
    return { program, reads };
  }
}

const programsOf = (parts: readonly Compiled[]) => parts.map(({ program }) => program);

function haveSameInputs(first: Frame, second: Frame, positions: readonly number[]): boolean {
  for (const position of positions)
    if (first.inputs[position] !== second.inputs[position]) return false;
  return true;
}
