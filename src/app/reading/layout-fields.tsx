import { type Reading, SEPARATORS } from "../../core/formats/index.ts";
import { Checkbox, Field, FieldRow, type Option, Select, TextInput } from "../ui/fields.tsx";
import { SEPARATOR_NAMES } from "./summary.ts";

export interface ReadingFields {
  /** What `workbench.json` overrules. */
  readonly given: Reading;
  /** How the file was read. Empty when it could not be. */
  readonly found: Reading;
  readonly onChange: (changes: Reading) => void;
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly given: Value | undefined;
  readonly found: Value | undefined;
  readonly options: readonly Option<Value>[];
  readonly onChange: (value: Value | undefined) => void;
}

/** A choice that is detected until the designer makes it. */
function Choice<Value extends string>({
  label,
  given,
  found,
  options,
  onChange,
}: ChoiceProps<Value>) {
  const detected = given === undefined ? options.find(({ value }) => value === found) : undefined;
  return (
    <Field label={label}>
      <Select<Value | "">
        value={given ?? ""}
        options={[
          { value: "", label: detected ? `${detected.label} (detected)` : "Detect" },
          ...options,
        ]}
        onChange={(value) => onChange(value === "" ? undefined : value)}
      />
    </Field>
  );
}

/** Takes effect on Enter or on leaving the field, since a half-typed number is another line. */
function LineField({
  label,
  given,
  found,
  min,
  onChange,
}: {
  readonly label: string;
  readonly given: number | undefined;
  readonly found: number | undefined;
  readonly min: number;
  readonly onChange: (line: number | undefined) => void;
}) {
  function accept(input: HTMLInputElement) {
    const line = input.value === "" ? undefined : input.valueAsNumber;
    if (input.reportValidity() && line !== given) onChange(line);
  }
  return (
    <Field label={label}>
      <TextInput
        key={given}
        type="number"
        min={min}
        defaultValue={given}
        placeholder={
          found === undefined || given !== undefined ? "Detect" : `${found || "None"} (detected)`
        }
        onBlur={(event) => accept(event.currentTarget)}
        onKeyDown={(event) => event.key === "Enter" && accept(event.currentTarget)}
      />
    </Field>
  );
}

export function DelimitedFields({ given, found, onChange }: ReadingFields) {
  return (
    <>
      <FieldRow>
        <Choice
          label="Separator"
          given={given.separator}
          found={found.separator}
          options={SEPARATORS.map((value) => ({ value, label: SEPARATOR_NAMES[value] }))}
          onChange={(separator) => onChange({ separator })}
        />
        <Choice
          label="Decimal mark"
          given={given.decimal}
          found={found.decimal}
          options={[
            { value: ".", label: "Point, 1.5" },
            { value: ",", label: "Comma, 1,5" },
          ]}
          onChange={(decimal) => onChange({ decimal })}
        />
      </FieldRow>
      <FieldRow>
        <LineField
          label="Names on line (0 for none)"
          min={0}
          given={given.headerLine}
          found={found.headerLine}
          onChange={(headerLine) => onChange({ headerLine })}
        />
        <LineField
          label="Data from line"
          min={1}
          given={given.dataLine}
          found={found.dataLine}
          onChange={(dataLine) => onChange({ dataLine })}
        />
      </FieldRow>
      <FieldRow>
        <Choice
          label="Quotes inside a cell"
          given={given.quotes}
          found={found.quotes}
          options={[
            { value: "doubled", label: 'Doubled, ""' },
            { value: "backslash", label: 'Escaped, \\"' },
            { value: "none", label: "Ordinary characters" },
          ]}
          onChange={(quotes) => onChange({ quotes })}
        />
        <Choice
          label="// or # after a row"
          given={given.trailingComments?.toString()}
          found={found.trailingComments?.toString()}
          options={[
            { value: "true", label: "A comment" },
            { value: "false", label: "Text" },
          ]}
          onChange={(value) => onChange({ trailingComments: value ? value === "true" : undefined })}
        />
      </FieldRow>
      <Checkbox
        label="Rows that start with # are comments"
        checked={given.comments ?? true}
        onChange={(checked) => onChange({ comments: checked ? undefined : false })}
      />
    </>
  );
}

export function LayoutField({
  isDelimited,
  given,
  found,
  onChange,
}: ReadingFields & { readonly isDelimited: boolean }) {
  return (
    <Choice
      label="Layout"
      given={given.layout}
      found={found.layout}
      options={[
        { value: "rows", label: isDelimited ? "A row for each line" : "A row for each property" },
        { value: "record", label: "One row, with a column for each name" },
      ]}
      onChange={(layout) => onChange({ layout })}
    />
  );
}
