import { useMemo, useState } from "react";
import { indexOf } from "../../../core/formula/index.ts";
import { isNumeric } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { FieldRow, SelectField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import type { Grid } from "../store/grid.ts";
import { pivotedBy } from "../view/arrangement.ts";
import { type Pivot, pivotFields } from "../view/pivot.ts";
import { Checklist } from "./checklist.tsx";

/** Rows are named by the key, less its part with the fewest values, which goes across. */
function likelyPivot({ view: { fields, table }, activeField }: Grid): Pivot {
  const keyed = fields.filter(({ column }) => table.key.includes(column.name));
  const naming = keyed.length > 1 ? keyed : fields.slice(0, 2);
  const variety = naming.map((field) => indexOf(field.values()).parts.count);
  const across = naming[variety.lastIndexOf(Math.min(...variety))]!;
  const others = fields.filter((field) => !naming.includes(field));
  const value =
    others.find((field) => field === activeField) ??
    others.find(({ column }) => isNumeric(column.type)) ??
    fields.at(-1)!;
  const down = naming.filter((field) => field !== across).map(({ id }) => id);
  return { down, across: across.id, value: value.id };
}

export function PivotDialog({ grid }: { readonly grid: Grid }) {
  const { fields, arrangement, arrange } = grid.view;
  const [draft, setDraft] = useState(() => arrangement.pivot ?? likelyPivot(grid));
  const pivot = useMemo(() => {
    const down = draft.down.filter((id) => id !== draft.across && id !== draft.value);
    return { ...draft, down };
  }, [draft]);
  const result = useMemo(() => pivotFields(fields, pivot), [fields, pivot]);
  const options = fields.map(({ id, title }) => ({ value: id, label: title }));

  return (
    <FormDialog
      title="Pivot"
      description="Lays a long table out side by side. Its cells stay editable, and the file keeps its shape."
      verb="Pivot"
      isSuggested
      fault={typeof result === "string" ? result : undefined}
      onSubmit={() => {
        arrange(() => ({ ...pivotedBy(pivot), only: undefined }));
        closeDialog();
      }}
    >
      <FieldRow>
        <SelectField
          label="A column for each"
          value={pivot.across}
          options={options}
          onChange={(across) => setDraft({ ...draft, across })}
        />
        <SelectField
          label="Cells show"
          value={pivot.value}
          options={options}
          onChange={(value) => setDraft({ ...draft, value })}
        />
      </FieldRow>
      <Checklist
        label="A row for each"
        options={options.filter(({ value }) => value !== pivot.across && value !== pivot.value)}
        ticked={pivot.down}
        onChange={(down) => setDraft({ ...draft, down })}
      />
      {typeof result === "object" && (
        <p>
          {countOf(result.lines.length, "row")} by{" "}
          {countOf(result.fields.length - pivot.down.length, "column")}
        </p>
      )}
    </FormDialog>
  );
}
