import { useState } from "react";
import {
  addColumn,
  declareColumn,
  declaredColumns,
  expectFreeColumn,
  inSequence,
  renameColumn,
} from "../../../core/project/index.ts";
import { findNamed } from "../../../core/table/index.ts";
import { reveal } from "../../state/reveal.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { Checkbox, Field, FieldRow, SelectField, TextInput } from "../../ui/fields.tsx";
import { FormDialog, refusalOf } from "../../ui/form-dialog.tsx";
import { commitOnceConfirmed } from "../actions/confirm-uses.tsx";
import { Checklist, optionsOf } from "./checklist.tsx";
import { changedTraits, type ColumnForm, faultIn, formOf, takesBounds } from "./column-form.ts";

const KINDS = [
  { value: "integer", label: "Whole number" },
  { value: "number", label: "Number" },
  { value: "boolean", label: "Checkbox" },
  { value: "text", label: "Text" },
  { value: "choice", label: "Choice from a list" },
  { value: "reference", label: "Reference to a table" },
] as const;

interface ColumnDialogProps {
  readonly table: string;
  /** Without one, a column is added: at `index`, or else last. */
  readonly column?: string | undefined;
  readonly index?: number;
}

export function ColumnDialog({ table, column, index }: ColumnDialogProps) {
  const [project] = useState(currentProject);
  const { columns } = project.table(table);
  const existing = columns.find(({ name }) => name === column);
  const isStored = !existing || existing.origin === "file";
  const declared =
    isStored && column ? findNamed(declaredColumns(project, table), column) : undefined;
  const start = formOf(column ?? "", declared?.traits);
  const [form, setForm] = useState(start);
  const name = form.name.trim();
  const change = (part: Partial<ColumnForm>) => setForm({ ...form, ...part });
  const text = (part: "name" | "min" | "max" | "step" | "unit" | "note" | "choices") => (
    <TextInput value={form[part]} onChange={(event) => change({ [part]: event.target.value })} />
  );
  const inferred = KINDS.find(({ value }) => value === existing?.type && start.kind === "");
  const automatic = `From its cells${inferred ? `: ${inferred.label.toLowerCase()}` : ""}`;
  const referable = optionsOf(project.directory.filter(({ kind }) => kind !== "study"));

  function submit(): void {
    const traits = changedTraits(start, form, existing?.type);
    commitOnceConfirmed({
      label: column === undefined ? `Add the column ${name}` : `Change the column ${column}`,
      plan: (from) =>
        inSequence(from, [
          (now) =>
            column === undefined
              ? addColumn(now, table, name, index)
              : renameColumn(now, table, column, name),
          (now) => (Object.keys(traits).length > 0 ? declareColumn(now, table, name, traits) : []),
        ]),
      onDone() {
        closeDialog();
        if (column === undefined) reveal({ table, row: 0, column: name });
      },
    });
  }

  return (
    <FormDialog
      title={column === undefined ? `Add a column to ${table}` : `The column ${column}`}
      description={
        isStored
          ? "Only the name goes into the file. The rest is kept in workbench.json."
          : "Formulas, charts and targets follow a new name."
      }
      verb={column === undefined ? "Add" : "Apply"}
      fault={
        name === ""
          ? ""
          : (refusalOf(() => expectFreeColumn(project, table, name, column)) ?? faultIn(form))
      }
      onSubmit={submit}
    >
      <FieldRow>
        <Field label="Name">{text("name")}</Field>
        {isStored && (
          <SelectField
            label="Type"
            value={form.kind}
            options={[{ value: "", label: automatic }, ...KINDS]}
            onChange={(kind) => change({ kind })}
          />
        )}
      </FieldRow>
      {isStored && (
        <>
          {form.kind === "choice" && (
            <Field label="Choices" help="Separate them with commas.">
              {text("choices")}
            </Field>
          )}
          {form.kind === "reference" && (
            <SelectField
              label="Refers to"
              value={form.ref}
              options={[{ value: "", label: "Choose a table" }, ...referable]}
              onChange={(ref) => change({ ref })}
            />
          )}
          {takesBounds(form, existing?.type) && (
            <>
              <FieldRow>
                <Field label="Minimum">{text("min")}</Field>
                <Field label="Maximum">{text("max")}</Field>
                <Field label="Step">{text("step")}</Field>
                <Field label="Unit">{text("unit")}</Field>
              </FieldRow>
              <Checkbox
                label="These are weights: show each row’s share"
                checked={form.weightWithin !== undefined}
                onChange={(isOn) => change({ weightWithin: isOn ? [] : undefined })}
              />
              {form.weightWithin && (
                <Checklist
                  label="Among rows that have the same"
                  options={optionsOf(columns.filter((other) => other !== existing))}
                  ticked={form.weightWithin}
                  onChange={(weightWithin) => change({ weightWithin })}
                />
              )}
            </>
          )}
          <Checkbox
            label="Every row needs a value"
            checked={form.required}
            onChange={(required) => change({ required })}
          />
          <Field label="Note">{text("note")}</Field>
        </>
      )}
    </FormDialog>
  );
}
