import { gather, once } from "../../table/index.ts";
import type { ColumnName, Term } from "../resolve/index.ts";
import { spread } from "../values/index.ts";
import { type CompileContext, type Program, wholeFrame } from "./frame.ts";

/** Below this many rows for each one that they refer to, there is little to save. */
const LEAST_SHARING = 4;

/**
 * A term such as `enemy.kind = "undead"` depends on its row only through one reference. It is
 * computed once for each enemy, and not for each duel. Undefined for any other term.
 */
export function compileThroughLink(term: Term, compiler: CompileContext): Program | undefined {
  const [name, ...rest] = term.kind === "cell" ? [] : (linksOf(term) ?? []);
  if (!name || rest.some(({ column }) => column !== name.column)) return undefined;
  const link = compiler.catalog.link(name.table, name.column)!;
  const farRows = compiler.catalog.shape(link.table)!.rowCount;
  if (link.rows.length < LEAST_SHARING * farRows || link.rows.includes(-1)) return undefined;
  const program = compiler.compile(beyondLink(term), compiler);
  const far = once(() => spread(program(wholeFrame(farRows)), farRows));
  return ({ rows }) => gather(far(), rows ? rows.map((row) => link.rows[row]!) : link.rows);
}

/** The reference that each of its cells is read through. Undefined if it varies in any other way. */
function linksOf(term: Term): ColumnName[] | undefined {
  if (term.range) return undefined;
  if (!term.varies) return [];
  if (term.kind === "cell")
    return term.at.kind === "row" && term.path.length > 1 ? [term.path[0]!] : undefined;
  if (term.kind !== "apply" && term.kind !== "aggregate") return undefined;
  const links = term.args.map(linksOf);
  return links.every((each) => each !== undefined) ? links.flat() : undefined;
}

/** The same term as a formula of the table that is referred to. */
function beyondLink(term: Term): Term {
  if (!term.varies) return term;
  if (term.kind === "cell") return { ...term, path: term.path.slice(1) };
  return "args" in term ? { ...term, args: term.args.map(beyondLink) } : term;
}
