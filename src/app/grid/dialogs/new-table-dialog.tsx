import { useState } from "react";
import { createTable, expectFreeTable } from "../../../core/project/index.ts";
import { commit } from "../../state/history.ts";
import { reveal } from "../../state/reveal.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { Segments, TextField } from "../../ui/fields.tsx";
import { FormDialog, refusalOf } from "../../ui/form-dialog.tsx";
import { commaList } from "./column-form.ts";

const LOCATIONS = [
  { value: "csv", label: "A CSV file" },
  { value: "json", label: "A JSON file" },
  { value: "config", label: "In workbench.json" },
] as const;

export function NewTableDialog() {
  const [typedName, setName] = useState("");
  const [location, setLocation] = useState<(typeof LOCATIONS)[number]["value"]>("csv");
  const [typedFile, setFile] = useState<string>();
  const [typedColumns, setColumns] = useState("id, name, value");
  const name = typedName.trim();
  const file = typedFile ?? (name && `${name}.${location}`);

  function submit(): void {
    const columns = commaList(typedColumns);
    const table = { name, columns, file: location === "config" ? undefined : file.trim() };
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
      <TextField label="Name" value={typedName} onChange={setName} />
      <TextField
        label="Columns"
        help="Separate them with commas."
        value={typedColumns}
        onChange={setColumns}
      />
      <Segments
        label="Where it is kept"
        value={location}
        options={LOCATIONS}
        onChange={(next) => {
          setLocation(next);
          if (next !== "config") setFile(typedFile?.replace(/\.\w+$/, `.${next}`));
        }}
      />
      {location === "config" ? (
        <p>For your own assumptions. The game never reads it.</p>
      ) : (
        <TextField
          label="File"
          help="A path within the folder. It is written when you save."
          value={file}
          onChange={setFile}
        />
      )}
    </FormDialog>
  );
}
