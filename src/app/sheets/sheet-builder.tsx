import { Plus } from "lucide-react";
import { useState } from "react";
import { freeNameAmong } from "../../core/table/index.ts";
import { isEmptyEntry } from "../formula/draft-entry.ts";
import { FormulaField } from "../formula/field/formula-field.tsx";
import { StatMenu } from "../formula/stats/stat-menu.tsx";
import { UnreadTables } from "../starters/unread-tables.tsx";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { bindFields, FieldRow, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { moved } from "../ui/grip.tsx";
import { AddAxisMenu, AxisFields } from "./axis-fields.tsx";
import { ColumnFields } from "./column-fields.tsx";
import { saveSheet } from "./save-sheet.ts";
import { axisDraft, columnDraft, nameFaults, type SheetDraft, valuesFault } from "./sheet-draft.ts";
import { sheetNameFault, type SheetWork, withNamesSettled } from "./sheet-edits.ts";
import { SheetPreview } from "./sheet-preview.tsx";
import { SheetWarnings, warningsOf } from "./sheet-warnings.tsx";
import { useTrial } from "./use-trial.ts";
import styles from "./sheets.module.css";

export function SheetBuilder({ start }: { readonly start: SheetWork }) {
  const project = useProject();
  const [work, setWork] = useState(start);
  const [addedId, setAddedId] = useState<number>();
  const trial = useTrial(work);
  const { draft } = work;
  const isNew = !work.saved;
  const { axes, columns } = draft;
  const [wasTried, setTried] = useState(false);
  const faults = nameFaults(draft);
  // A formula may be written before its column is named.
  for (const { id, name } of columns) if (!wasTried && name.trim() === "") faults.delete(id);
  const nameFault = sheetNameFault(project, work);
  const isMarked = nameFault !== undefined || faults.size > 0 || axes.some(valuesFault);
  const warned = useOutcome(project, warningsOf, work);
  const warnings = warned.status === "ready" ? warned.value : [];
  const submit = () => {
    setTried(true);
    saveSheet(withNamesSettled(project, work));
  };

  const change = (changed: Partial<SheetDraft>) =>
    setWork((old) => ({ ...old, draft: { ...old.draft, ...changed } }));
  const field = bindFields(draft, change);
  const settleNames = () => setWork((old) => withNamesSettled(project, old));
  const free = (wanted: string) => freeNameAmong([...axes, ...columns], wanted);
  const addColumn = () => {
    const column = columnDraft("", "");
    setAddedId(column.id);
    change({ columns: [...columns, column] });
  };
  const addStat = (wanted: string, formula: string) => {
    const kept = columns.filter((column) => !isEmptyEntry(column));
    change({ columns: [...kept, columnDraft(free(wanted), formula)] });
  };

  return (
    <FormDialog
      width={1160}
      title={isNew ? "New sheet" : `Edit the sheet ${start.draft.name}`}
      isEdited={work !== start}
      onSubmit={submit}
      actions={warnings.length > 0 && <SheetWarnings warnings={warnings} />}
      verb={isNew ? "Create sheet" : warnings.length > 0 ? "Apply anyway" : "Apply"}
      seemsInvalid={trial.refusal !== undefined}
    >
      <div className={styles.builder}>
        <section className={styles.rows}>
          <FieldRow>
            <TextField
              label="Sheet name"
              fault={nameFault}
              onBlur={settleNames}
              {...field("name")}
            />
            <TextField label="Note" {...field("note")} />
          </FieldRow>
          <h3>A row for each</h3>
          <ul className={styles.entries}>
            {axes.map((axis, index) => (
              <AxisFields
                key={axis.id}
                axis={axis}
                number={index + 1}
                nameFault={faults.get(axis.id)}
                sheet={start.draft.name}
                onChange={(changed) => change({ axes: axes.with(index, { ...axis, ...changed }) })}
                onNamed={settleNames}
                onRemove={() => change({ axes: axes.toSpliced(index, 1) })}
              />
            ))}
          </ul>
          <div>
            <AddAxisMenu
              sheet={start.draft.name}
              onAdd={(wanted, over) => change({ axes: [...axes, axisDraft(free(wanted), over)] })}
            />
          </div>
          <FormulaField
            label="Only rows where"
            placeholder="All rows"
            isOptional
            isFilter
            {...field("where")}
            project={trial.project}
            context={{ kind: "rows", table: trial.table }}
          />
        </section>
        <section className={styles.columns}>
          <div className={styles.tools}>
            <h3>Columns</h3>
            <UnreadTables />
            <StatMenu
              sources={axes.flatMap(({ kind, table, known }) =>
                kind === "table" ? { table, axis: known } : [],
              )}
              onPick={addStat}
            />
            <Button icon={Plus} onClick={addColumn}>
              Add column
            </Button>
          </div>
          <ul className={styles.entries}>
            {columns.map((column, index) => (
              <ColumnFields
                key={column.id}
                column={column}
                number={index + 1}
                nameFault={faults.get(column.id)}
                trial={trial}
                autoFocus={column.id === addedId}
                onChange={(changed) =>
                  change({ columns: columns.with(index, { ...column, ...changed }) })
                }
                onNamed={settleNames}
                onMove={(to) => change({ columns: moved(columns, index, to) })}
                onRemove={() => change({ columns: columns.toSpliced(index, 1) })}
              />
            ))}
          </ul>
        </section>
        <SheetPreview trial={trial} rows={5} isMarked={isMarked} />
      </div>
    </FormDialog>
  );
}
