import { useState } from "react";
import { Button, LinkButton } from "../../ui/button.tsx";
import { closeDialog } from "../../ui/dialog.tsx";
import { Field as FormField, TextInput } from "../../ui/fields.tsx";
import { setFilter } from "../actions/layout.ts";
import type { Grid } from "../grid.ts";
import type { Field } from "../view/field.ts";
import { sortRows } from "../view/sift.ts";
import { Checklist } from "./checklist.tsx";
import styles from "./dialogs.module.css";
import { FormDialog } from "./form-dialog.tsx";

/** With more values than this, a list is no way to choose among them. */
const VALUES_LISTED = 300;

function textsIn(field: Field): string[] {
  const rowWithText = new Map<string, number>();
  for (const row of field.values().numbers.keys())
    if (rowWithText.set(field.text(row), row).size > VALUES_LISTED) return [];
  const rows = Int32Array.from(rowWithText.values());
  return Array.from(sortRows(rows, [field], [{ id: field.id, desc: false }]), (row) =>
    field.text(row),
  );
}

export default function FilterDialog({
  grid,
  field,
}: {
  readonly grid: Grid;
  readonly field: Field;
}) {
  const current = grid.view.arrangement.filters.find(({ id }) => id === field.id);
  const [all] = useState(() => textsIn(field));
  const [condition, setCondition] = useState(current?.condition ?? "");
  const [ticked, setTicked] = useState(current?.texts ?? all);

  function apply(isKept: boolean): void {
    const texts = all.every((text) => ticked.includes(text)) ? undefined : ticked;
    setFilter(
      grid,
      isKept ? { id: field.id, condition: condition.trim(), texts } : { id: field.id },
    );
    closeDialog();
  }

  return (
    <FormDialog
      title={`Filter by ${field.title}`}
      verb="Filter"
      onSubmit={() => apply(true)}
      actions={current && <Button onClick={() => apply(false)}>Remove the filter</Button>}
    >
      <FormField
        label="Condition"
        help="Text to look for, a comparison such as >=10 or <>boss, or a range such as 5..9."
      >
        <TextInput value={condition} onChange={(event) => setCondition(event.target.value)} />
      </FormField>
      {all.length > 0 && (
        <>
          <Checklist
            label="Values"
            options={all.map((text) => ({ value: text, label: text || "(empty)" }))}
            ticked={ticked}
            onChange={setTicked}
          />
          <div className={styles.links}>
            <LinkButton onClick={() => setTicked(all)}>Tick all</LinkButton>
            <LinkButton onClick={() => setTicked([])}>Tick none</LinkButton>
          </div>
        </>
      )}
    </FormDialog>
  );
}
