import type { LucideIcon } from "lucide-react";
import { typedNumber, whyNoNumber } from "../../core/formats/index.ts";
import { bindingOf, type Project, sortedTablesOf } from "../../core/project/index.ts";
import type { Option } from "../ui/fields.tsx";
import { noneOption, optionsOf } from "../ui/options.ts";

export type Answers = ReadonlyMap<string, string>;

export type Question = {
  /** Where its answer is kept. It names the table too, so that another table starts afresh. */
  readonly key: string;
  readonly label: string;
  /** The heading that it stands under. */
  readonly topic: string;
  readonly answer: string;
  /** Why the answer cannot be used. Empty when it has only not been given yet. */
  readonly fault?: string | undefined;
} & (
  | { readonly kind: "choice"; readonly options: readonly Option[] }
  | { readonly kind: "number" | "formula" | "filter" }
);

/** Makes a sheet or a simulation from the answers to a few questions. */
export interface Starter<Plan> {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly summary: string;
  /** What its result is called unless the designer says otherwise. */
  readonly name: string;
  /** Asks its questions in order, and builds on the answers as they come. */
  readonly plan: (ask: Interview, name: string) => Plan;
}

// No table or stat can have these values, since each starts with a space.
export const [NONE, TYPED] = [" none", " typed"];

/** Looking for stats compares tables pair by pair, so a guess looks at no more than this many. */
const TABLES_GUESSED_AMONG = 30;

export interface TableChoices {
  /** Where the answer is kept, if several questions have this label. */
  readonly key?: string;
  /** Labels the choice of no table. Without it one must be chosen. */
  readonly none?: string;
  /** Offered after the project's own list, as nested arrays are. */
  readonly unlisted?: readonly string[];
}

/** Gives a starter the designer's answers, or else a guess, and notes what it asked. */
export class Interview {
  readonly questions: Question[] = [];
  readonly project: Project;
  /** The heading of the questions that follow. */
  topic = "";
  readonly openTable: string | undefined;
  private readonly answers: Answers;

  constructor(project: Project, answers: Answers, openTable: string | undefined) {
    this.project = project;
    this.answers = answers;
    this.openTable = openTable;
  }

  choice(key: string, label: string, options: readonly Option[], guess = options[0]?.value) {
    const given = options.find(({ value }) => value === this.answers.get(key));
    const answer = given?.value ?? guess ?? "";
    this.questions.push({ kind: "choice", key, label, topic: this.topic, options, answer });
    return answer;
  }

  /** A choice that stays open, and is a fault, where there is no good guess. */
  required(key: string, label: string, choices: readonly Option[], guess: string | undefined) {
    const offered = (wanted?: string) => choices.find(({ value }) => value === wanted)?.value;
    const answer = offered(this.answers.get(key)) ?? offered(guess) ?? "";
    const options = answer ? choices : [{ value: "", label: "Choose…" }, ...choices];
    const fault = answer ? undefined : "";
    this.questions.push({ kind: "choice", key, label, topic: this.topic, options, answer, fault });
    return answer;
  }

  text(kind: "formula" | "filter", key: string, label: string, guess: string): string {
    const answer = this.answers.get(key) ?? guess;
    const fault = kind === "formula" && answer.trim() === "" ? "" : undefined;
    this.questions.push({ kind, key, label, topic: this.topic, answer, fault });
    return answer;
  }

  /** An answer that is no number is noted as a fault, and the guess stands in for the preview. */
  number(key: string, label: string, guess: number, unit?: "%"): number {
    const answer = this.answers.get(key) ?? String(guess);
    // Where the question is in per cent, 12% is 12.
    const digits = unit ? answer.replace(/\s*%\s*$/, "") : answer;
    const number = typedNumber(digits);
    const fault = number === undefined ? whyNoNumber(digits) : undefined;
    this.questions.push({ kind: "number", key, label, topic: this.topic, answer, fault });
    return number ?? guess;
  }

  /** A table's name. Empty if the designer chose none, or has yet to choose. */
  table(label: string, guess: string | undefined, choices: TableChoices = {}) {
    const { key = label, none, unlisted = [] } = choices;
    const options = [...this.tableOptions(), ...optionsOf(unlisted), ...noneOption(none, NONE)];
    const chosen = this.required(key, label, options, guess ?? NONE);
    return chosen === NONE ? "" : chosen;
  }

  /** One of `stats`, `NONE` if `none` labels the choice of doing without, or `TYPED` for a formula. */
  stat(
    key: string,
    label: string,
    stats: readonly Option[],
    guess: string | undefined,
    none?: string,
  ) {
    const typed = { value: TYPED, label: "A number or formula…" };
    return this.required(key, label, [...noneOption(none, NONE), ...stats, typed], guess ?? NONE);
  }

  /** The tables worth a look: the one on screen, then those with a name like this, then the best. */
  candidates(named?: RegExp): string[] {
    const tables = sortedTablesOf(this.project).main.map(({ name }) => name);
    const open = bindingOf(this.project, this.openTable ?? "");
    const ranked = [open?.name ?? [], tables.filter((name) => named?.test(name)), tables].flat();
    return [...new Set(ranked)].slice(0, TABLES_GUESSED_AMONG);
  }

  /** The game's own tables come first, the best first. */
  tableOptions(): Option[] {
    const { main, other } = sortedTablesOf(this.project);
    const sheets = this.project.directory.filter(({ kind }) => kind === "sheet");
    return optionsOf([...main, ...sheets, ...other]);
  }
}

/** Earlier patterns are the better evidence. */
export function likelyStat<Named extends { readonly name: string }>(
  stats: readonly Named[],
  patterns: readonly RegExp[],
): Named | undefined {
  return patterns.map((pattern) => stats.find(({ name }) => pattern.test(name))).find(Boolean);
}

/** The first starter whose every question has a guess, and for choice one that uses the open table. */
export function likeliestStarter<Chosen extends Starter<unknown>>(
  starters: readonly Chosen[],
  project: Project,
  openTable: string | undefined,
): Chosen | undefined {
  const answered = starters.flatMap((starter) => {
    const ask = new Interview(project, new Map(), openTable);
    starter.plan(ask, starter.name);
    const tables = ask.questions
      .map(({ answer }) => answer)
      .filter((each) => bindingOf(project, each));
    const isAnswered = tables.length > 0 && ask.questions.every(({ fault }) => fault === undefined);
    return isAnswered ? [{ starter, tables }] : [];
  });
  return (answered.find(({ tables }) => tables.includes(openTable ?? "")) ?? answered[0])?.starter;
}
