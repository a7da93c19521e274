import { useMemo, useState } from "react";
import { declareColumn, type Project } from "../../core/project/index.ts";
import { type ColumnShape, fail, findNamed } from "../../core/table/index.ts";
import { countOf } from "../../core/text/index.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { commit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog, openDialog } from "../ui/dialog.tsx";
import { bindFields, FieldRow, Segments, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { UnitField } from "../ui/unit-field.tsx";
import { useSettled } from "../ui/hooks/use-settled.ts";
import type { ColumnDraft } from "./column-edits.ts";
import { type ColumnUnderEdit, tryDraft, withNewColumn } from "./column-trial.ts";
import { FormulaField } from "./field/formula-field.tsx";
import { sentence } from "./field/show-value.ts";
import { PreviewTable } from "./preview-table.tsx";
import { StatMenu } from "./stats/stat-menu.tsx";
import styles from "./forms.module.css";

const ROUNDINGS = [
  { value: "number", label: "Keep the decimals" },
  { value: "integer", label: "Round to whole numbers" },
] as const;

/** Edits a computed column, drives a file's column, or with no column adds a computed one. */
export function openColumnFormula(table: string, column?: string): void {
  openDialog(<ColumnDialog table={table} column={column} />);
}

function ColumnDialog({ table, column }: { readonly table: string; readonly column?: string }) {
  const outcome = useOutcome(useProject(), ({ catalog }) => {
    const shape = catalog.shape(table) ?? fail({ table }, "there is no such table.");
    return {
      table: shape.name,
      existing: column === undefined ? undefined : findNamed(shape.columns, column),
    };
  });
  if (outcome.status === "ready") return <ColumnForm {...outcome.value} />;
  return (
    <Dialog title={`A formula for ${table}`}>
      <WhenReady outcome={outcome} subject="this table" />
    </Dialog>
  );
}

function ColumnForm({ table, existing }: ColumnUnderEdit) {
  const project = useProject();
  const isDriven = existing?.origin === "file";
  const [start] = useState<ColumnDraft>({
    name: existing?.name ?? "",
    formula: (isDriven ? existing.driven : existing?.formula) ?? "",
    unit: existing?.unit ?? "",
    note: existing?.note ?? "",
  });
  const [draft, setDraft] = useState(start);
  const change = (changed: Partial<ColumnDraft>) => setDraft((old) => ({ ...old, ...changed }));
  const field = bindFields(draft, change);
  const underEdit = useMemo(() => ({ table, existing }), [table, existing]);
  const outcome = useOutcome(project, tryDraft, underEdit, useSettled(draft));
  const trial = outcome.status === "ready" ? outcome.value : undefined;
  const named = useOutcome(project, withNewColumn, table, useSettled(draft.name.trim()));
  const cellCount = trial?.edits.filter((edit) => edit.kind === "cell").length ?? 0;

  const save = () => {
    const column = existing?.name ?? draft.name.trim();
    let isDecided = false;
    commit(`${existing ? "Change" : "Add"} the formula of ${column}`, (from) => {
      const tried = tryDraft(from, underEdit, draft);
      isDecided = tried?.isDecided ?? false;
      return tried?.isDecided ? tried.edits : [];
    });
    if (!isDecided) return;
    closeDialog();
    reveal({ table, column });
  };
  const stopDriving = ({ name }: ColumnShape) => {
    const edits = (from: Project) => declareColumn(from, table, name, { driven: undefined });
    if (commit(`Stop driving ${name}`, edits)) closeDialog();
  };

  return (
    <FormDialog
      width={640}
      title={
        existing
          ? `${isDriven ? "Drive" : "Formula of"} ${table} › ${existing.name}`
          : `New computed column in ${table}`
      }
      description={
        isDriven
          ? "The file gets plain numbers from this formula. A cell that later differs from it is listed under Problems."
          : "Worked out for every row, and kept out of the game’s files."
      }
      isEdited={draft !== start}
      onSubmit={save}
      verb={
        cellCount > 0 ? `Apply to ${countOf(cellCount, "cell")}` : existing ? "Apply" : "Add column"
      }
      seemsInvalid={!trial?.isDecided}
      sideActions={
        existing?.driven !== undefined && (
          <Button onClick={() => stopDriving(existing)}>Stop driving</Button>
        )
      }
    >
      {!existing && (
        <div className={styles.named}>
          <TextField label="Name" {...field("name")} />
          <StatMenu
            sources={[{ table }]}
            onPick={(name, formula) => change({ name: draft.name || name, formula })}
          />
        </div>
      )}
      <FormulaField
        label="Formula"
        rows={3}
        autoFocus={existing !== undefined}
        {...field("formula")}
        project={trial?.edited ?? (named.status === "ready" ? named.value : project)}
        context={{ kind: "rows", table }}
      />
      {trial?.rounding && (
        <div>
          <p>
            {trial.name} holds whole numbers, but this formula gives fractions. Which does the game
            take?
          </p>
          <Segments
            label="Fractions"
            value={draft.type ?? trial.rounding.type ?? ""}
            options={ROUNDINGS}
            onChange={(type) => change({ type: type || undefined })}
          />
        </div>
      )}
      {!isDriven && (
        <FieldRow>
          <UnitField label="Unit" {...field("unit")} />
          <TextField label="Note" {...field("note")} />
        </FieldRow>
      )}
      {outcome.status === "failed" && (
        <p role="alert" className={styles.refusal}>
          {sentence(outcome.problems[0]!.message)}
        </p>
      )}
      {trial && trial.unwritten > 0 && (
        <p role="status">
          Where the formula gives an error, the cell keeps its value:{" "}
          {countOf(trial.unwritten, "row")}.
        </p>
      )}
      {trial && <PreviewTable columns={trial.preview} rowCount={trial.rowCount} />}
    </FormDialog>
  );
}
