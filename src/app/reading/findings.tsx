import type { Reading } from "../../core/formats/index.ts";
import { declareColumn, describeProblem } from "../../core/project/index.ts";
import type { ColumnType } from "../../core/table/index.ts";
import { SeverityIcon } from "../results/problem-list.tsx";
import { commit } from "../state/history.ts";
import { Button } from "../ui/button.tsx";
import type { FileReading } from "./summary.ts";
import styles from "./reading.module.css";

interface FindingsProps {
  readonly file: FileReading;
  readonly onChange: (changes: Reading) => void;
}

/** Why a file could not be read, or what was unclear in it, with the answers to choose from. */
export function Findings({ file: { binding, outcome, warnings }, onChange }: FindingsProps) {
  const problem = outcome.status === "failed" ? outcome.problems[0] : undefined;
  if (!problem && warnings.length === 0) return null;
  const { reading, otherReading } = outcome.status === "ready" ? outcome.value : {};
  const declare = (column: string, type: ColumnType) =>
    commit(`Read ${column} as ${type}`, (project) =>
      declareColumn(project, binding.name, column, { type }),
    );

  function answersTo(column: string | undefined, index: number) {
    if (column !== undefined) {
      return [
        { label: "Numbers", run: () => declare(column, "number") },
        { label: "Text", run: () => declare(column, "text") },
      ];
    }
    // A warning about the header comes before any other.
    if (index > 0 || !otherReading) return [];
    return [
      { label: "It is data", run: () => onChange(otherReading) },
      { label: "It belongs to the header", run: () => onChange({ dataLine: reading?.dataLine }) },
    ];
  }

  return (
    <ul className={styles.findings}>
      {problem && (
        <li>
          <SeverityIcon severity={problem.severity} />
          <span>{describeProblem(problem)}</span>
        </li>
      )}
      {warnings.map(({ column, message }, index) => {
        const answers = answersTo(column, index);
        // The buttons do what a message's last sentence advises.
        const text = answers.length > 0 ? message.replace(/(?<=\.) [^.]*\.$/, "") : message;
        return (
          <li key={`${column} ${message}`}>
            <SeverityIcon severity="warning" />
            <span>
              {column !== undefined && <strong>{column}: </strong>}
              {column === undefined ? text.charAt(0).toUpperCase() + text.slice(1) : text}
              {answers.length > 0 && (
                <span
                  className={styles.choices}
                  role="group"
                  aria-label={`Read ${column ?? "the line"} as`}
                >
                  {answers.map(({ label, run }) => (
                    <Button key={label} onClick={run}>
                      {label}
                    </Button>
                  ))}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
