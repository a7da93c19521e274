import type { RuleRow, RuleTable } from "../../../../core/model/index.ts";
import { type CellAddress, fail } from "../../../../core/table/index.ts";
import type { RuleNumber } from "./knobs.ts";

/** The most symbols that the string of one exit may be able to reach. */
const MAX_SYMBOLS = 5000;

/** The weighted replacements of one symbol. */
export interface Productions {
  /** As character codes. */
  readonly replacements: number[][];
  readonly weights: number[];
  readonly cells: CellAddress[];
}

/** A stochastic, context-free L-system. */
export interface Grammar {
  readonly axiom: Productions;
  /** By character code. A letter with no productions stays as it is. */
  readonly rules: readonly (Productions | undefined)[];
  readonly generations: number;
}

export function readGrammar(table: RuleTable, generations: RuleNumber): Grammar {
  const bySymbol = new Map<string, Productions>();
  for (const row of table.rows) {
    const text = row.text("symbol");
    const symbol = text.toLowerCase() === "axiom" ? "axiom" : text;
    if (symbol !== "axiom" && !/^[A-Z]$/.test(symbol)) {
      fail(row.cell("symbol"), `"${symbol}" is neither one capital letter nor the word axiom.`);
    }
    const replacement = readReplacement(row);
    const weight = row.number("weight", { min: 0 });
    if (weight === 0) continue;
    const productions = bySymbol.get(symbol) ?? { replacements: [], weights: [], cells: [] };
    productions.replacements.push(Array.from(replacement, (letter) => letter.charCodeAt(0)));
    productions.weights.push(weight);
    productions.cells.push(row.cell("replacement"));
    bySymbol.set(symbol, productions);
  }
  const axiom =
    bySymbol.get("axiom") ??
    fail(
      table.find("symbol", "axiom")?.cell("weight") ?? { table: table.name },
      'hallways need a row with the symbol "axiom" and a weight above 0 to start from.',
    );
  const rules = Array.from({ length: 128 }, (_, code) => bySymbol.get(String.fromCharCode(code)));
  const grammar = { axiom, rules, generations: generations.value | 0 };
  refuseExplosion(grammar);
  return grammar;
}

function readReplacement(row: RuleRow): string {
  if (row.isBlank("replacement")) return "";
  const replacement = row.text("replacement").replaceAll(/\s/g, "");
  const refuse = (reason: string) => fail(row.cell("replacement"), reason);
  const unknown = /[^A-Z+\-~?[\]]/u.exec(replacement);
  if (unknown) refuse(`"${unknown[0]}" is not a symbol. Use capital letters and + - ~ ? [ ].`);
  let depth = 0;
  for (const symbol of replacement) {
    if (symbol === "[") depth++;
    if (symbol === "]" && --depth < 0) refuse('a "]" closes a branch that no "[" opened.');
  }
  if (depth > 0) refuse('a "[" opens a branch that no "]" closes.');
  return replacement;
}

/** Judges by the worst draws, so that productions fail on every seed or on none. */
function refuseExplosion({ axiom, rules, generations }: Grammar): void {
  // By character code: the most symbols that rewriting it can ever write, itself included.
  let work = rules.map(() => 1);
  const heaviest = ({ replacements, cells }: Productions) =>
    replacements
      .map((replacement, index) => {
        let symbols = 0;
        for (const symbol of replacement) symbols += work[symbol]!;
        return { symbols, cell: cells[index]! };
      })
      .reduce(heavier);

  for (let generation = 0; generation < generations; generation++) {
    work = rules.map((productions) => 1 + (productions ? heaviest(productions).symbols : 0));
  }
  if (heaviest(axiom).symbols <= MAX_SYMBOLS) return;
  const rewritten = generations > 0 ? rules.filter((rule) => rule !== undefined) : [];
  const culprit = rewritten.length > 0 ? rewritten.map(heaviest).reduce(heavier) : heaviest(axiom);
  fail(
    culprit.cell,
    `over ${generations} generations this can grow past ${MAX_SYMBOLS} symbols. Use fewer letters that are rewritten, or fewer generations.`,
  );
}

function heavier<Growth extends { symbols: number }>(first: Growth, second: Growth): Growth {
  return second.symbols > first.symbols ? second : first;
}
