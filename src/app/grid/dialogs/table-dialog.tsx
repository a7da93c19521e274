import { useState } from "react";
import {
  configEdits,
  crossProductOf,
  declareTable,
  expectFreeTable,
  inSequence,
  type Project,
  renameTable,
} from "../../../core/project/index.ts";
import type { Table } from "../../../core/table/index.ts";
import { navigate } from "../../state/address.ts";
import { commit } from "../../state/history.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { FormDialog, refusalOf } from "../../ui/form-dialog.tsx";
import { arrangeLike } from "../store/use-arrangement.ts";
import { optionsOf } from "../../ui/options.ts";
import { Checklist } from "./checklist.tsx";

export function TableDialog({ table }: { readonly table: Table }) {
  const [typedName, setName] = useState(table.name);
  const [note, setNote] = useState(table.note ?? "");
  const [key, setKey] = useState(table.key);
  const [label, setLabel] = useState(table.label ?? "");
  const name = typedName.trim();

  function declare(project: Project) {
    const written = note.trim() || undefined;
    if (table.kind !== "table")
      return configEdits(project, [
        [[...crossProductOf(project, table.name).path, "note"], written],
      ]);
    return declareTable(project, table.name, {
      note: written,
      ...(key === table.key ? {} : { key: key.length === 1 ? key[0] : key }),
      ...(label === (table.label ?? "") ? {} : { label: label || undefined }),
    });
  }

  function submit(): void {
    const steps = [declare, (now: Project) => renameTable(now, table.name, name)];
    if (!commit(`Change ${table.name}`, (project) => inSequence(project, steps))) return;
    closeDialog();
    arrangeLike(name, table.name);
    navigate({ table: name }, { replace: true });
  }

  return (
    <FormDialog
      title={`The ${table.kind} ${table.name}`}
      description="Formulas, references, charts and targets follow a new name. A file keeps its own."
      verb="Apply"
      fault={refusalOf(() => expectFreeTable(currentProject(), name, table.name))}
      onSubmit={submit}
    >
      <TextField label="Name" value={typedName} onChange={setName} />
      <TextField label="Note" value={note} onChange={setNote} />
      {table.kind === "table" && (
        <>
          <Checklist
            label="Key: the columns that name a row"
            options={optionsOf(table.columns)}
            ticked={key}
            onChange={setKey}
          />
          <SelectField
            label="Label"
            help="Shown to people in place of the key."
            value={label}
            options={[{ value: "", label: "Automatic" }, ...optionsOf(table.columns)]}
            onChange={setLabel}
          />
        </>
      )}
    </FormDialog>
  );
}
