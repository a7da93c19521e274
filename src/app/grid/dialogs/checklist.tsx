import { Checkbox, type Option } from "../../ui/fields.tsx";
import styles from "./dialogs.module.css";

interface ChecklistProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly ticked: readonly string[];
  readonly onChange: (ticked: string[]) => void;
}

export function Checklist({ label, options, ticked, onChange }: ChecklistProps) {
  return (
    <fieldset className={styles.checklist}>
      <legend>{label}</legend>
      <div>
        {options.map(({ value, label: text }) => (
          <Checkbox
            key={value}
            label={text}
            checked={ticked.includes(value)}
            onChange={(isOn) =>
              onChange(isOn ? [...ticked, value] : ticked.filter((other) => other !== value))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
