import { useId } from "react";
import { type Context, type FormulaError, needsSimulation } from "../../../core/formula/index.ts";
import { attempt, type Outcome, type Project } from "../../../core/project/index.ts";
import type { Catalog, Problem } from "../../../core/table/index.ts";
import { lenient } from "../../state/lenient-catalog.ts";
import { useNewSimulation } from "../../state/new-simulation.ts";
import { problemText } from "../../state/place-text.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { useProject } from "../../state/workspace.ts";
import { LinkButton } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useSettled } from "../../ui/hooks/use-settled.ts";
import { useStable } from "../../ui/hooks/use-stable.ts";
import { asSimulation } from "./as-simulation.ts";
import { checkFormula, type FormulaCheck } from "./check-formula.ts";
import { sentence } from "./show-value.ts";
import styles from "./formula-field.module.css";

const Editor = lazy(() => import("./editor.tsx"));

const NO_ERRORS: readonly FormulaError[] = [];

interface FormulaFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly context: Context;
  /** The project to compute in, where a draft has been laid over the current one. */
  readonly project?: Project;
  /** For a sheet's filter, which sees the rows that it has yet to take out. */
  readonly isFilter?: boolean;
  readonly placeholder?: string;
  /** Says nothing while it is empty. */
  readonly isOptional?: boolean;
  readonly hideLabel?: boolean;
  readonly autoFocus?: boolean;
  /** Its least height, in lines. */
  readonly rows?: number;
  /** What is wrong with it in its place, which the formula alone does not show. */
  readonly fault?: string | undefined;
}

/** A sheet's filter may fail on the very column that is being typed, which still needs its help. */
function catalogAt(project: Project, context: Context, isFilter = false): Catalog {
  if (!("table" in context)) return project.catalog;
  const { table } = context;
  const isBroken = () => attempt(() => project.catalog.shape(table)).status === "failed";
  return isFilter || isBroken() ? project.catalogFor(table) : project.catalog;
}

function checkTyped(project: Project, source: string, context: Context, isFilter = false) {
  if (source.trim() === "") return { errors: NO_ERRORS };
  return checkFormula(source, context, catalogAt(project, context, isFilter));
}

/** Edits a formula, with its values or its first error below. Enter submits the form around it. */
export function FormulaField(props: FormulaFieldProps) {
  const { label, value, onChange, isFilter, isOptional, fault, rows = 1 } = props;
  const current = useProject();
  const project = props.project ?? current;
  const context = useStable(props.context);
  const source = useSettled(value);
  const outcome = useOutcome(project, checkTyped, source, context, isFilter);
  const errors = outcome.status === "ready" ? outcome.value.errors : NO_ERRORS;
  const blocker = outcome.status === "failed" ? outcome.problems[0] : undefined;
  const statusId = useId();
  const fix = ({ start, end, suggestion }: FormulaError) =>
    onChange(source.slice(0, start) + suggestion + source.slice(end));
  const simulate = () =>
    useNewSimulation.setState({
      start: asSimulation(source, context, lenient(catalogAt(project, context, isFilter))),
    });

  return (
    <div className={styles.field}>
      {!props.hideLabel && <span className={styles.label}>{label}</span>}
      <div
        className={styles.box}
        style={{ minHeight: rows * 18 + 8 }}
        data-invalid={errors.length > 0 || fault !== undefined || blocker?.isCircle === true}
      >
        <Editor
          label={label}
          value={value}
          onChange={onChange}
          context={context}
          catalog={catalogAt(project, context, isFilter)}
          errors={errors}
          describedBy={statusId}
          placeholder={props.placeholder}
          autoFocus={props.autoFocus}
        />
      </div>
      <div id={statusId} className={styles.status} data-compact={"names" in context}>
        {!source.trim() && !isOptional && !fault && "Start typing a column, a table or a function."}
        {blocker ? (
          <Blocker problem={blocker} project={project} />
        ) : (
          <Status outcome={outcome} fault={fault} onFix={fix} onSimulate={simulate} />
        )}
      </div>
    </div>
  );
}

/** Why a formula with no mistake of its own has no values. */
function Blocker({ problem, project }: { readonly problem: Problem; readonly project: Project }) {
  return problem.isCircle ? (
    <span className={styles.error}>
      {sentence(problem.message)} To read the row before, use PREVIOUS.
    </span>
  ) : (
    <span className={styles.trouble}>Fix this first. {problemText(problem, project)}</span>
  );
}

interface StatusProps {
  readonly outcome: Outcome<FormulaCheck>;
  readonly fault: string | undefined;
  readonly onFix: (error: FormulaError) => void;
  readonly onSimulate: () => void;
}

function Status({ outcome, fault, onFix, onSimulate }: StatusProps) {
  if (outcome.status !== "ready") return "Waiting for its rows…";
  const { errors, summary, trouble } = outcome.value;
  const [error] = errors;
  const message = fault ?? error?.message;
  return (
    <>
      {message && <span className={styles.error}>{sentence(message)}</span>}
      {error && needsSimulation(error.message) && (
        <LinkButton onClick={onSimulate}>Make it a simulation</LinkButton>
      )}
      {error?.suggestion && (
        <LinkButton onClick={() => onFix(error)}>Use {error.suggestion}</LinkButton>
      )}
      {summary && <span className={styles.summary}>{summary}</span>}
      {trouble && <span className={styles.trouble}>{sentence(trouble)}</span>}
    </>
  );
}
