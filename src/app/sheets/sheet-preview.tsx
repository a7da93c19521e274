import { useCallback } from "react";
import type { Project } from "../../core/project/project.ts";
import { fail } from "../../core/table/problem.ts";
import { previewColumn, PreviewTable, spreadRows } from "../formula/preview-table.tsx";
import { sentence } from "../formula/show-value.ts";
import { useOutcome } from "../state/use-outcome.ts";
import styles from "./sheets.module.css";
import type { Trial } from "./use-trial.ts";

/** Some of the rows that a draft gives, or why it gives none. */
export function SheetPreview({ trial, rows }: { readonly trial: Trial; readonly rows: number }) {
  const { table, refusal } = trial;
  const read = useCallback(
    ({ catalog }: Project) => {
      if (refusal !== undefined) fail({ table }, refusal);
      const { rowCount = 0, columns = [] } = catalog.shape(table) ?? {};
      const shown = spreadRows(rowCount, rows);
      return {
        rowCount,
        columns: columns.map((column) => previewColumn(catalog, table, column, shown)),
      };
    },
    [table, refusal, rows],
  );
  const outcome = useOutcome(trial.project, read);
  if (outcome.status === "ready") return <PreviewTable {...outcome.value} />;
  return (
    <p role="status" className={styles.noPreview} data-failed={outcome.status === "failed"}>
      {outcome.status === "failed"
        ? sentence(outcome.problems[0]!.message)
        : "Waiting for its rows…"}
    </p>
  );
}
