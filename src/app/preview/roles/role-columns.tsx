import { Check } from "lucide-react";
import { type Project, peek } from "../../../core/project/index.ts";
import { findNamed, type Value, valueAt, valueText } from "../../../core/table/index.ts";
import { Select, TextInput } from "../../ui/fields.tsx";
import { optionsOf } from "../../ui/options.ts";
import { type ColumnSource, type RoleMapping, shapeIn, starterValue } from "./role-mapping.ts";
import type { ColumnNeed, RoleNeed } from "./needs.ts";
import styles from "./roles.module.css";

const FORMULA = { value: "", label: "A value or formula" };

interface RoleColumnsProps {
  readonly project: Project;
  readonly need: RoleNeed;
  /** Without one, the role has its starter table. */
  readonly mapping: RoleMapping | undefined;
  readonly onChange: (mapping: RoleMapping) => void;
}

/** The columns that a role needs, what each means, and where the chosen table gets it. */
export function RoleColumns({ project, need, mapping, onChange }: RoleColumnsProps) {
  return (
    <ul aria-label={`Columns of ${need.role}`} className={styles.columns}>
      {need.columns.map((column) => (
        <li key={column.name}>
          <div>
            <code>{column.name}</code> <small>{exampleText("such as", column.example)}</small>
            <p>{column.note}</p>
          </div>
          {mapping && (
            <SourceChoice
              {...{ project, column }}
              table={mapping.table}
              source={mapping.sources[column.name]}
              onChange={(source) =>
                onChange({ ...mapping, sources: { ...mapping.sources, [column.name]: source } })
              }
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function exampleText(lead: string, value: Value | undefined): string {
  const text = valueText(value ?? null);
  return text && `${lead} ${text}`;
}

interface SourceChoiceProps {
  readonly project: Project;
  readonly table: string;
  readonly column: ColumnNeed;
  /** Undefined where the table has a column of that very name. */
  readonly source: ColumnSource | undefined;
  readonly onChange: (source: ColumnSource) => void;
}

function SourceChoice({ project, table, column, source, onChange }: SourceChoiceProps) {
  const { columns = [], rowCount = 0 } = shapeIn(project, table) ?? {};
  const chosen = source
    ? "column" in source && source.column
    : findNamed(columns, column.name)?.name;
  const first = peek(() =>
    chosen && rowCount > 0 ? valueAt(project.catalog.values(table, chosen), 0) : undefined,
  );

  return (
    <div className={styles.source}>
      {source ? (
        <Select
          aria-label={`Source of ${column.name}`}
          value={chosen || FORMULA.value}
          options={[FORMULA, ...optionsOf(columns)]}
          onChange={(name) => onChange(name ? { column: name } : starterValue(column))}
        />
      ) : (
        <span>
          <Check aria-hidden /> {chosen}
        </span>
      )}
      {source && "formula" in source ? (
        <TextInput
          aria-label={`Value or formula for ${column.name}`}
          value={source.formula}
          onChange={(event) => onChange({ formula: event.target.value })}
        />
      ) : (
        <small>{exampleText("first:", first)}</small>
      )}
    </div>
  );
}
