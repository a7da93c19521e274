import { Plus, X } from "lucide-react";
import { freeNameAmong } from "../../../core/table/index.ts";
import { sentence } from "../../formula/field/show-value.ts";
import { axisNameFor } from "../../formula/stats/relations.ts";
import { useProject } from "../../state/workspace.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { bindFields, Select, TextField } from "../../ui/fields.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { inputDraft, type InputDraft, PLAIN_NUMBER } from "./draft.ts";
import styles from "./editor.module.css";

interface InputListProps {
  readonly inputs: readonly InputDraft[];
  readonly faultOf: (input: InputDraft) => string | undefined;
  readonly onChange: (inputs: readonly InputDraft[]) => void;
  readonly onNamed: () => void;
}

/** A simulation's inputs: each a row of a table, or a number. */
export function InputList({ inputs, faultOf, onChange, onNamed }: InputListProps) {
  const tables = useProject().directory.flatMap(({ name, kind }) => (kind === "study" ? [] : name));
  const add = (wanted: string, input: Parameters<typeof inputDraft>[1]) =>
    onChange([...inputs, inputDraft(freeNameAmong(inputs, wanted), input)]);
  return (
    <section aria-label="Inputs" className={styles.part}>
      <div className={styles.heading}>
        <h3>Inputs</h3>
        <Menu
          align="end"
          trigger={
            <Button look="quiet" icon={Plus}>
              Add input
            </Button>
          }
        >
          <MenuItem onSelect={() => add("count", PLAIN_NUMBER)}>A number</MenuItem>
          <MenuSeparator />
          <MenuHeading>A row of</MenuHeading>
          {tables.map((table) => (
            <MenuItem key={table} onSelect={() => add(axisNameFor(table), table)}>
              {table}
            </MenuItem>
          ))}
        </Menu>
      </div>
      <ul className={styles.entries}>
        {inputs.map((input, index) => {
          const label = `Input ${index + 1}`;
          const field = bindFields(input, (changed) =>
            onChange(inputs.with(index, { ...input, ...changed })),
          );
          const options = [...new Set([...tables, input.table, ""])].map((value) => ({
            value,
            label: value ? `A row of ${value}` : "A number",
          }));
          const fault = faultOf(input);
          return (
            <li key={input.id} className={styles.input}>
              <TextField hideLabel label={`${label} name`} onBlur={onNamed} {...field("name")} />
              <Select aria-label={`${label} is`} options={options} {...field("table")} />
              <IconButton
                icon={X}
                label={`Remove input ${index + 1}`}
                onClick={() => onChange(inputs.toSpliced(index, 1))}
              />
              {input.table === "" && (
                <div className={styles.bounds}>
                  {(["default", "min", "max"] as const).map((key) => (
                    <label key={key}>
                      {key}
                      <TextField
                        hideLabel
                        label={`${label} ${key}`}
                        inputMode="decimal"
                        {...field(key)}
                      />
                    </label>
                  ))}
                </div>
              )}
              {fault && <p className={styles.fault}>{sentence(fault)}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
