import type { Context } from "../../core/formula/index.ts";
import type { Project } from "../../core/project/index.ts";
import { FormulaField } from "../formula/field/formula-field.tsx";
import { SelectField, TextField } from "../ui/fields.tsx";
import type { Question } from "./interview.ts";
import styles from "./starters.module.css";

interface QuestionFieldProps {
  readonly question: Question;
  /** Where an answer that is a formula will stand. */
  readonly project: Project;
  readonly context: Context;
  readonly onAnswer: (answer: string) => void;
}

/** The field for one of a starter's questions. */
export function QuestionField({ question, project, context, onAnswer }: QuestionFieldProps) {
  const { kind, label, answer, fault } = question;
  const field = { label, value: answer, onChange: onAnswer };
  if (kind === "choice")
    return <SelectField options={question.options} aria-invalid={fault === ""} {...field} />;
  if (kind === "number") {
    return (
      <TextField
        {...field}
        help={fault && <span role="alert">{fault}</span>}
        inputMode="decimal"
        aria-invalid={fault !== undefined}
      />
    );
  }
  return (
    <div className={styles.wide}>
      <FormulaField
        {...field}
        project={project}
        context={context}
        isFilter={kind === "filter"}
        isOptional={kind === "filter"}
        placeholder={kind === "filter" ? "All rows" : undefined}
      />
    </div>
  );
}
