import { X } from "lucide-react";
import { useProject } from "../state/workspace.ts";
import { IconButton } from "../ui/button.tsx";
import { Select, TextInput } from "../ui/fields.tsx";
import type { AxisDraft } from "./sheet-draft.ts";
import styles from "./sheets.module.css";

interface AxisFieldsProps {
  readonly axis: AxisDraft;
  /** From 1, to tell one axis's fields from another's. */
  readonly number: number;
  readonly sheet: string;
  readonly onChange: (changed: Partial<AxisDraft>) => void;
  readonly onNamed: () => void;
  readonly onRemove: () => void;
}

const TABLE = "table ";

export function AxisFields({ axis, number, sheet, onChange, onNamed, onRemove }: AxisFieldsProps) {
  const tables = useProject().directory.flatMap(({ name }) => (name === sheet ? [] : name));
  const isGone = axis.kind === "table" && !tables.includes(axis.table);
  const options = [
    ...[...(isGone ? [axis.table] : []), ...tables].map((name) => ({
      value: TABLE + name,
      label: name,
    })),
    { value: "range", label: "A range of numbers" },
    { value: "list", label: "A list of values" },
  ];
  const input = (field: "from" | "to" | "step") => (
    <label>
      {field}
      <TextInput
        inputMode="decimal"
        aria-label={`Axis ${number} ${field}`}
        value={axis[field]}
        onChange={(event) => onChange({ [field]: event.target.value })}
      />
    </label>
  );
  return (
    <li className={styles.axis}>
      <TextInput
        aria-label={`Axis ${number} name`}
        value={axis.name}
        onChange={(event) => onChange({ name: event.target.value })}
        onBlur={onNamed}
      />
      <span>in</span>
      <Select
        aria-label={`Axis ${number} runs over`}
        value={axis.kind === "table" ? TABLE + axis.table : axis.kind}
        options={options}
        onChange={(value) =>
          onChange(
            value === "range" || value === "list"
              ? { kind: value }
              : { kind: "table", table: value.slice(TABLE.length) },
          )
        }
      />
      <IconButton icon={X} label={`Remove axis ${number}`} onClick={onRemove} />
      {axis.kind === "range" && (
        <div className={styles.values}>
          {input("from")}
          {input("to")}
          {input("step")}
        </div>
      )}
      {axis.kind === "list" && (
        <TextInput
          className={styles.values}
          aria-label={`Axis ${number} values`}
          placeholder="easy, normal, hard"
          value={axis.list}
          onChange={(event) => onChange({ list: event.target.value })}
        />
      )}
    </li>
  );
}
