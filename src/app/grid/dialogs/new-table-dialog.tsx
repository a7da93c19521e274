import { useState } from "react";
import { expectFreeTable } from "../../../core/project/gestures/free-names.ts";
import { createTable } from "../../../core/project/gestures/tables.ts";
import { commit } from "../../state/history.ts";
import { reveal } from "../../state/reveal.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { Field, Segments, TextInput } from "../../ui/fields.tsx";
import { commaList } from "./column-form.ts";
import { FormDialog, refusalOf } from "./form-dialog.tsx";

const HOMES = [
  { value: "csv", label: "A CSV file" },
  { value: "json", label: "A JSON file" },
  { value: "config", label: "In workbench.json" },
] as const;

export function NewTableDialog() {
  const [typedName, setName] = useState("");
  const [home, setHome] = useState<(typeof HOMES)[number]["value"]>("csv");
  const [typedFile, setFile] = useState<string>();
  const [typedColumns, setColumns] = useState("id, name, value");
  const name = typedName.trim();
  const file = typedFile ?? (name && `${name}.${home}`);

  function submit(): void {
    const columns = commaList(typedColumns);
    const table = { name, columns, file: home === "config" ? undefined : file.trim() };
    if (!commit(`Add the table ${name}`, (project) => createTable(project, table))) return;
    closeDialog();
    reveal({ table: name, row: 0, column: columns[0] });
  }

  return (
    <FormDialog
      title="New table"
      verb="Create"
      fault={name === "" ? "" : refusalOf(() => expectFreeTable(currentProject(), name))}
      onSubmit={submit}
    >
      <Field label="Name">
        <TextInput value={typedName} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Columns" help="Separate them with commas.">
        <TextInput value={typedColumns} onChange={(event) => setColumns(event.target.value)} />
      </Field>
      <Segments
        label="Where it is kept"
        value={home}
        options={HOMES}
        onChange={(next) => {
          setHome(next);
          if (next !== "config") setFile(typedFile?.replace(/\.\w+$/, `.${next}`));
        }}
      />
      {home === "config" ? (
        <p>For your own assumptions. The game never reads it.</p>
      ) : (
        <Field label="File" help="A path within the folder. It is written when you save.">
          <TextInput value={file} onChange={(event) => setFile(event.target.value)} />
        </Field>
      )}
    </FormDialog>
  );
}
