import { useState } from "react";
import { splitAggregate } from "../../../core/analysis/index.ts";
import { writeName } from "../../../core/formula/index.ts";
import { asFormula, peek } from "../../../core/project/index.ts";
import { FormulaField } from "../../formula/field/formula-field.tsx";
import { useProject } from "../../state/workspace.ts";
import { FieldRow, SelectField } from "../../ui/fields.tsx";
import { columnChoices } from "./columns.ts";

/** Stands in a list for writing a formula. No column has this name, as names are trimmed. */
const FORMULA = " formula";

const PROMPT = "Choose a column";

function optionsOf(choices: readonly string[], none: string | undefined) {
  return [
    ...(none ? [{ value: "", label: none }] : []),
    { value: FORMULA, label: "A formula…" },
    ...choices.map((name) => ({ value: name, label: name })),
  ];
}

interface SourceProps {
  readonly label: string;
  readonly table: string;
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

export function TableField({
  value,
  onChange,
}: {
  value: string;
  onChange: (name: string) => void;
}) {
  const options = useProject().directory.map(({ name, kind }) => ({
    value: name,
    label: kind === "table" ? name : `${name} (${kind})`,
  }));
  const stray = options.some((option) => option.value === value) ? [] : [{ value, label: value }];
  return (
    <SelectField label="Table" value={value} options={[...stray, ...options]} onChange={onChange} />
  );
}

export function FilterField({ table, value, onChange }: Omit<SourceProps, "label">) {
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

/** A column from a list, or else a formula of a row. `none` names the choice of neither. */
export function RowField({
  label,
  table,
  value,
  onChange,
  none,
}: SourceProps & { readonly none?: string }) {
  const project = useProject();
  const choices = columnChoices(project, table);
  const column = choices.find((name) => name === value || writeName(name) === value);
  const [isWriting, setWriting] = useState(false);
  const isFormula = isWriting || (Boolean(value) && column === undefined);
  const choose = (choice: string) => {
    const shape = peek(() => project.catalog.shape(table));
    setWriting(choice === FORMULA);
    if (choice !== FORMULA) onChange(choice || undefined);
    else if (value && shape) onChange(asFormula(value, shape));
  };
  return (
    <>
      <SelectField
        label={label}
        value={isFormula ? FORMULA : (column ?? "")}
        options={optionsOf(choices, none ?? (value ? undefined : PROMPT))}
        onChange={choose}
      />
      {isFormula && (
        <FormulaField
          label={`${label} formula`}
          hideLabel
          value={value ?? ""}
          onChange={(text) => {
            setWriting(true);
            onChange(text || undefined);
          }}
          context={{ kind: "rows", table }}
        />
      )}
    </>
  );
}

const AGGREGATES = [
  { value: "AVERAGE", label: "Average" },
  { value: "MEDIAN", label: "Median" },
  { value: "MIN", label: "Least" },
  { value: "MAX", label: "Greatest" },
  { value: "SUM", label: "Sum" },
  { value: "COUNT", label: "Count" },
];

interface MeasureProps extends SourceProps {
  /** The grouping columns. */
  readonly by: readonly string[];
  readonly none?: string;
}

/** A column and how to sum it up, or else a formula of the group. */
export function MeasureField({ label, table, by, value = "", onChange, none }: MeasureProps) {
  const project = useProject();
  const choices = columnChoices(project, table);
  const shape = peek(() => project.catalog.shape(table));
  const formulaOf = (name: string) => (shape ? asFormula(name, shape) : name);
  const { aggregate = "AVERAGE", subject = value } = splitAggregate(value) ?? {};
  const column = choices.find((name) => name === subject || formulaOf(name) === subject);
  const [isWriting, setWriting] = useState(false);
  const isListed = column !== undefined && AGGREGATES.some((option) => option.value === aggregate);
  const isFormula = isWriting || (value !== "" && !isListed);
  const write = (name: string, how: string) => onChange(`${how}(${formulaOf(name)})`);
  const choose = (choice: string) => {
    setWriting(choice === FORMULA);
    if (choice === "") onChange(undefined);
    else if (choice !== FORMULA) write(choice, isListed ? aggregate : "AVERAGE");
    else if (isListed) write(column, aggregate);
  };
  return (
    <>
      <FieldRow>
        <SelectField
          label={label}
          value={isFormula ? FORMULA : (column ?? "")}
          options={optionsOf(choices, none ?? (value ? undefined : PROMPT))}
          onChange={choose}
        />
        {!isFormula && column !== undefined && (
          <SelectField
            label="Summed up as"
            value={aggregate}
            options={AGGREGATES}
            onChange={(how) => write(column, how)}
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
          context={{
            kind: "groups",
            table,
            by: by.filter((name) => shape?.columns.some((own) => own.name === name)),
          }}
        />
      )}
    </>
  );
}
