import { useCallback, useState } from "react";
import { everyRow } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { closeDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { useSteps } from "../../ui/steps.tsx";
import { setFilter } from "../actions/layout.ts";
import type { Grid, GridView } from "../store/grid.ts";
import type { Field } from "../view/field.ts";
import { filterRows, sortRows, testValues } from "../view/sort-and-filter.ts";
import { Checklist } from "./checklist.tsx";
import styles from "./dialogs.module.css";

/** With more values than this, a list is no way to choose among them. */
const VALUES_LISTED = 300;
const ROWS_A_STEP = 10_000;

/** The rows that pass a condition and the other columns' filters, and their texts if they are few. */
function* passing({ order, arrangement, table }: GridView, field: Field, condition: string) {
  const { id } = field;
  const filters = [...arrangement.filters.filter((other) => other.id !== id), { id, condition }];
  const { lines = everyRow(table.rowCount), fields } = order.inputs;
  if (condition) yield* testValues(field, { id, condition });
  const rows = filterRows(lines, fields, filters);
  const tallies = new Map<string, { readonly row: number; count: number }>();
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_A_STEP === ROWS_A_STEP - 1) yield index / rows.length;
    const text = field.text(row);
    const tally = tallies.get(text);
    if (tally) tally.count++;
    else if (tallies.set(text, { row, count: 1 }).size > VALUES_LISTED) return { rows };
  }
  const firsts = Int32Array.from(tallies.values(), ({ row }) => row);
  const texts = Array.from(sortRows(firsts, [field], [{ id, desc: false }]), field.text);
  return { rows, values: texts.map((text) => ({ text, count: tallies.get(text)!.count })) };
}

export function FilterDialog({ grid, field }: { readonly grid: Grid; readonly field: Field }) {
  const [view] = useState(grid.view);
  const current = view.arrangement.filters.find(({ id }) => id === field.id);
  const [typed, setTyped] = useState(current?.condition ?? "");
  /** Undefined ticks all. */
  const [ticked, setTicked] = useState(current?.texts);
  const condition = typed.trim();
  const step = useSteps(
    useCallback(() => passing(view, field, condition), [view, field, condition]),
  );
  // While a long table is gone through, what was last found stays.
  const [found, setFound] = useState(step.done ? step.value : undefined);
  if (step.done && step.value !== found) setFound(step.value);
  const { rows, values } = found ?? {};
  const kept = values?.filter(({ text }) => ticked?.includes(text) ?? true);
  const count = kept?.reduce((sum, value) => sum + value.count, 0) ?? rows?.length;

  function apply(isKept: boolean): void {
    const texts = found && kept?.length === values?.length ? undefined : ticked;
    // First, since a long table shows a dialog of its own.
    closeDialog();
    setFilter(grid, isKept ? { id: field.id, condition, texts } : { id: field.id });
  }

  return (
    <FormDialog
      title={`Filter by ${field.title}`}
      verb="Filter"
      onSubmit={() => apply(true)}
      actions={current && <Button onClick={() => apply(false)}>Remove the filter</Button>}
    >
      <TextField
        label="Condition"
        help="Text to look for, a comparison such as >=10 or <>boss, or a range such as 5..9."
        value={typed}
        onChange={setTyped}
      />
      {values && kept && values.length > 0 && (
        <Checklist
          label="Values"
          options={values.map(({ text }) => ({ value: text, label: text || "(empty)" }))}
          ticked={kept.map(({ text }) => text)}
          onChange={setTicked}
        />
      )}
      <div className={styles.links}>
        {values ? (
          <>
            <LinkButton onClick={() => setTicked(undefined)}>Tick all</LinkButton>
            <LinkButton onClick={() => setTicked([])}>Tick none</LinkButton>
          </>
        ) : (
          found && "Narrow it down to choose among the values."
        )}
        <output>{step.done ? countOf(count!, "row") : "Counting…"}</output>
      </div>
    </FormDialog>
  );
}
