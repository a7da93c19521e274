import { Braces, Columns3, Copy, type LucideIcon, Pin, Table2 } from "lucide-react";
import { bindFormula, completeAt, FormulaError, isError } from "../../../core/formula/index.ts";
import { type Outcome, peek, type Project } from "../../../core/project/index.ts";
import { type Value, valueAt, valueText } from "../../../core/table/index.ts";
import { oneIn } from "../../../core/text/index.ts";
import { openFigureDialog } from "../../curves/figure-dialog.tsx";
import { sentence, showValue } from "../../formula/field/show-value.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { useProject } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import type { PaletteItem } from "./palette-entries.ts";
import styles from "./palette.module.css";

const CONTEXT = { kind: "formula", name: "", parameters: [] } as const;
const MOST_CHOICES = 8;
/** A smaller fraction is also shown as odds. */
const RARE = 0.01;
const ICONS: Readonly<Record<string, LucideIcon>> = { table: Table2, column: Columns3 };

type Answer = Value | FormulaError | undefined;

function answerTo({ catalog }: Project, source: string): Answer {
  if (source.trim() === "") return undefined;
  try {
    return valueAt(bindFormula({ ...CONTEXT, source }, catalog)([], 1), 0);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

/** The palette's answer to a formula, and its offers: to finish the last name, to keep it or to copy it. */
export function useCalculator(
  formula: string | undefined,
  caret: number,
  retype: (source: string, caret: number) => void,
) {
  const project = useProject();
  const [source, isActive] = [formula ?? "", formula !== undefined];
  const outcome = useOutcome(project, answerTo, source);
  const saved = useOutcome(project.saved, answerTo, project === project.saved ? "" : source);
  const value = valueIn(outcome);

  const {
    start = 0,
    end = 0,
    typedFrom = 0,
    choices = [],
  } = peek(() => (isActive ? completeAt(source, caret, CONTEXT, project.catalog) : undefined)) ??
  {};
  const typed = source.slice(typedFrom, caret).toLowerCase();
  const isAtName = typed !== "" || /(^|[.["])$/.test(source.slice(0, caret));
  const completions = choices
    .filter(({ label }) => label.toLowerCase().startsWith(typed) && label.length > typed.length)
    .slice(0, value === undefined && isAtName ? MOST_CHOICES : 0)
    .map(({ kind, label, text, detail = kind }): PaletteItem => {
      const inserted =
        text + (kind === "table" ? "." : kind === "function" && !text.endsWith("(") ? "(" : "");
      const run = () =>
        retype(source.slice(0, start) + inserted + source.slice(end), start + inserted.length);
      return {
        id: `${kind} ${label}`,
        label,
        context: detail,
        icon: ICONS[kind] ?? Braces,
        keys: "Tab",
        staysOpen: true,
        run,
      };
    });
  const offers: PaletteItem[] = [
    {
      id: "keep",
      label: "Keep as a figure…",
      context: "On the Curves page",
      icon: Pin,
      run: () => openFigureDialog(source.trim()),
    },
    {
      id: "copy",
      label: "Copy the answer",
      context: "",
      icon: Copy,
      run: () =>
        void navigator.clipboard
          .writeText(valueText(value ?? null))
          .catch(() => notify("The browser refused to copy.", "error")),
    },
  ];
  return {
    entries: value === undefined ? completions : offers,
    answer: (
      <CalculatorAnswer
        outcome={outcome}
        saved={valueIn(saved)}
        isTyping={completions.length > 0}
      />
    ),
  };
}

function valueIn(outcome: Outcome<Answer>): Value | undefined {
  const answer = outcome.status === "ready" ? outcome.value : undefined;
  return answer === undefined || answer instanceof FormulaError || isError(answer)
    ? undefined
    : answer;
}

interface AnswerProps {
  readonly outcome: Outcome<Answer>;
  readonly saved: Value | undefined;
  /** A name is half typed, which is no mistake yet. */
  readonly isTyping: boolean;
}

function CalculatorAnswer({ outcome, saved, isTyping }: AnswerProps) {
  const value = valueIn(outcome);
  if (value === undefined) return <p role="status">{isTyping ? HINT : troubleIn(outcome)}</p>;
  const isRare = typeof value === "number" && value > 0 && value < RARE;
  const hasMoved = saved !== undefined && showValue(saved) !== showValue(value);
  return (
    <p role="status" className={styles.answer}>
      <b>{showValue(value)}</b>
      {isRare && <span>{oneIn(value)}</span>}
      {hasMoved && <small>saved {showValue(saved)}</small>}
    </p>
  );
}

const HINT = "Any formula over the project’s tables, such as MAX(table.column).";

function troubleIn(outcome: Outcome<Answer>): string {
  if (outcome.status === "pending") return "Working it out…";
  if (outcome.status === "failed") return sentence(outcome.problems[0]!.message);
  const { value } = outcome;
  if (value instanceof FormulaError) return sentence(value.message);
  return value !== undefined && isError(value) ? `${value.code} ${sentence(value.cause)}` : HINT;
}
