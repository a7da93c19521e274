import { useState } from "react";
import { splitAggregate } from "../../../core/analysis/index.ts";
import { writePath } from "../../../core/formula/index.ts";
import { asFormula, peek, type Project } from "../../../core/project/index.ts";
import { FormulaField } from "../../formula/field/formula-field.tsx";
import { useProject } from "../../state/workspace.ts";
import { FieldRow, SelectField } from "../../ui/fields.tsx";
import { optionsOf } from "../../ui/options.ts";

/** Stands in a list for writing a formula. No column has this name, as names are trimmed. */
const FORMULA = " formula";

const AGGREGATES = [
  { value: "AVERAGE", label: "Average" },
  { value: "MEDIAN", label: "Median" },
  { value: "MIN", label: "Minimum" },
  { value: "MAX", label: "Maximum" },
  { value: "SUM", label: "Sum" },
  { value: "COUNT", label: "Count" },
];

export function TableField(field: { value: string; onChange: (name: string) => void }) {
  const { value } = field;
  const options = useProject().directory.map(({ name, kind }) => ({
    value: name,
    label: kind === "table" ? name : `${name} (${kind})`,
  }));
  const stray = options.some((option) => option.value === value) ? [] : [{ value, label: value }];
  return <SelectField label="Table" options={[...stray, ...options]} {...field} />;
}

interface FilterProps {
  readonly table: string;
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

export function FilterField({ table, value, onChange }: FilterProps) {
  return (
    <FormulaField
      label="Only rows where"
      value={value ?? ""}
      onChange={(text) => onChange(text || undefined)}
      context={{ kind: "rows", table }}
      placeholder="All rows"
      isOptional
    />
  );
}

interface SourceProps extends FilterProps {
  readonly label: string;
  /** Names the choice of nothing. */
  readonly none?: string | undefined;
  /** The grouping columns. With them it gives a value for each group, and not for each row. */
  readonly by?: readonly string[] | undefined;
}

/** A column from a list, and for groups how to sum it up, or else a formula. */
export function SourceField({ label, table, by, value = "", onChange, none }: SourceProps) {
  const project = useProject();
  const choices = columnChoices(project, table);
  const shape = peek(() => project.catalog.shape(table));
  const formulaOf = (name: string) => (shape ? asFormula(name, shape) : name);
  const { aggregate = "AVERAGE", subject = value } = (by && splitAggregate(value)) ?? {};
  const column = choices.find((name) => name === subject || formulaOf(name) === subject);
  const [isWriting, setWriting] = useState(false);
  const isListed = column !== undefined && AGGREGATES.some((option) => option.value === aggregate);
  const isFormula = isWriting || (value !== "" && !isListed);
  const sourceOf = (name: string, how: string) => (by ? `${how}(${formulaOf(name)})` : name);
  const choose = (choice: string) => {
    setWriting(choice === FORMULA);
    if (choice === "") onChange(undefined);
    else if (choice !== FORMULA) onChange(sourceOf(choice, isListed ? aggregate : "AVERAGE"));
    else if (isListed) onChange(by ? sourceOf(column, aggregate) : formulaOf(value));
  };
  const options = [
    ...(none || !value ? [{ value: "", label: none ?? "Choose a column" }] : []),
    { value: FORMULA, label: "A formula…" },
    ...optionsOf(choices),
  ];
  const ownBy = by?.filter((name) => shape?.columns.some((own) => own.name === name));
  return (
    <>
      <FieldRow>
        <SelectField
          label={label}
          value={isFormula ? FORMULA : (column ?? "")}
          options={options}
          onChange={choose}
        />
        {by && !isFormula && column !== undefined && (
          <SelectField
            label="Summed up as"
            value={aggregate}
            options={AGGREGATES}
            onChange={(how) => onChange(sourceOf(column, how))}
          />
        )}
      </FieldRow>
      {isFormula && (
        <FormulaField
          label={`${label} formula`}
          hideLabel
          value={value}
          onChange={(text) => {
            setWriting(true);
            onChange(text || undefined);
          }}
          context={ownBy ? { kind: "groups", table, by: ownBy } : { kind: "rows", table }}
        />
      )}
    </>
  );
}

/** A table's columns, then as formulas those of the rows that its axes and references name. */
function columnChoices({ catalog }: Project, table: string): string[] {
  const columns = peek(() => catalog.shape(table))?.columns ?? [];
  const linked = columns.flatMap(({ name, ref }) => {
    const other = ref === undefined ? undefined : peek(() => catalog.shape(ref));
    const rest = other?.columns.filter(
      (column) => other.key.length > 1 || !other.key.includes(column.name),
    );
    return rest?.map((column) => writePath(name, column.name)) ?? [];
  });
  return [...new Set([...columns.map(({ name }) => name), ...linked])];
}
