import { useState } from "react";
import {
  addColumn,
  declareColumn,
  declaredColumns,
  expectFreeColumn,
  expectSavable,
  inSequenceOfSteps,
  keepsFileName,
  renameColumn,
  whyNamedByFile,
} from "../../../core/project/index.ts";
import { fileNameOf, findNamed } from "../../../core/table/index.ts";
import { reveal } from "../../state/reveal.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { Checkbox, Field, FieldRow, SelectField, TextArea, TextField } from "../../ui/fields.tsx";
import { FormDialog, refusalOf } from "../../ui/form-dialog.tsx";
import { commitOnceConfirmed } from "../actions/confirm-uses.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Checklist } from "./checklist.tsx";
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
  /** Starts with the file keeping its own name for the column. */
  readonly isNaming?: boolean;
}

export function ColumnDialog({ table, column, index, isNaming = false }: ColumnDialogProps) {
  const [project] = useState(currentProject);
  const { columns } = project.table(table);
  const existing = columns.find(({ name }) => name === column);
  const isStored = column === undefined || existing?.origin === "file";
  const inFile = isStored && existing ? fileNameOf(existing) : undefined;
  const whyKept = inFile === undefined ? undefined : whyNamedByFile(project, table, inFile);
  const [keepsFile, setKeepsFile] = useState(
    column !== undefined && (isNaming || keepsFileName(project, table, column)),
  );
  const declared =
    isStored && column ? findNamed(declaredColumns(project, table), column) : undefined;
  const start = formOf(column ?? "", declared?.traits);
  const [form, setForm] = useState(start);
  const name = form.name.trim();
  const change = (part: Partial<ColumnForm>) => setForm({ ...form, ...part });
  const textOf = (part: "name" | "min" | "max" | "step" | "unit" | "note" | "choices") => ({
    value: form[part],
    onChange: (text: string) => change({ [part]: text }),
  });
  const inferred = KINDS.find(({ value }) => value === existing?.type && start.kind === "");
  const automatic = `From its cells${inferred ? `: ${inferred.label.toLowerCase()}` : ""}`;
  const referable = optionsOf(project.directory.filter(({ kind }) => kind !== "study"));
  const nameFault = () => refusalOf(() => expectFreeColumn(project, table, name, column));

  function submit(): void {
    const traits = changedTraits(start, form, existing?.type);
    commitOnceConfirmed({
      label: column === undefined ? `Add the column ${name}` : `Change the column ${column}`,
      plan: (from) =>
        inSequenceOfSteps(from, [
          (now) =>
            expectSavable(
              now,
              table,
              column === undefined
                ? addColumn(now, table, name, index)
                : renameColumn(now, table, column, name, keepsFile),
            ),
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
          ? keepsFile
            ? "The file stays as it is. Formulas, charts and targets follow a new name."
            : "Only the name goes into the file. The rest is kept in workbench.json."
          : "Formulas, charts and targets follow a new name."
      }
      verb={column === undefined ? "Add" : "Apply"}
      fault={name === "" ? "" : (nameFault() ?? faultIn(form))}
      onSubmit={submit}
    >
      <FieldRow>
        <TextField
          label="Name"
          help={whyKept && `In the file it is ${inFile}.`}
          {...textOf("name")}
        />
        {isStored && (
          <SelectField
            label="Type"
            value={form.kind}
            options={[{ value: "", label: automatic }, ...KINDS]}
            onChange={(kind) => change({ kind })}
          />
        )}
      </FieldRow>
      {inFile !== undefined && whyKept === undefined && (
        <Checkbox
          label={`The file goes on calling it ${inFile}`}
          checked={keepsFile}
          onChange={setKeepsFile}
        />
      )}
      {isStored && (
        <>
          {form.kind === "choice" && (
            <TextField label="Choices" help="Separate them with commas." {...textOf("choices")} />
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
                <TextField label="Minimum" {...textOf("min")} />
                <TextField label="Maximum" {...textOf("max")} />
                <TextField label="Step" {...textOf("step")} />
                <TextField label="Unit" {...textOf("unit")} />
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
          {(form.kind || existing?.type) !== "boolean" && (
            <Field
              label="Labels for its values"
              help="One to a line, such as 1 = Fire. The file keeps the number."
            >
              <TextArea
                rows={isNaming || start.labels ? 4 : 1}
                value={form.labels}
                onChange={(event) => change({ labels: event.target.value })}
              />
            </Field>
          )}
          <Checkbox
            label="Every row needs a value"
            checked={form.required}
            onChange={(required) => change({ required })}
          />
          <TextField label="Note" {...textOf("note")} />
        </>
      )}
    </FormDialog>
  );
}
