import type { Project } from "../../core/project/index.ts";
import { formatCount } from "../../core/text/index.ts";
import { LinkButton } from "../ui/button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { Paged } from "../ui/paged.tsx";
import styles from "./export.module.css";

const KINDS = [
  ["table", "Tables"],
  ["sheet", "Sheets"],
  ["study", "Studies"],
] as const;

interface TablePickerProps {
  readonly directory: Project["directory"];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

export function TablePicker({ directory, chosen, onChange }: TablePickerProps) {
  const isChosen = new Set(chosen);
  const set = (names: readonly string[], isOn: boolean) => {
    const changed = new Set(names);
    const all = directory.map(({ name }) => name);
    onChange(all.filter((name) => (changed.has(name) ? isOn : isChosen.has(name))));
  };
  return (
    <div className={styles.picker}>
      {KINDS.map(([wanted, heading]) => {
        const names = directory.filter(({ kind }) => kind === wanted).map(({ name }) => name);
        if (names.length === 0) return null;
        const count = names.filter((name) => isChosen.has(name)).length;
        const word = count < names.length ? "All" : "None";
        return (
          <div key={wanted} role="group" aria-label={heading}>
            <div className={styles.heading}>
              {heading}
              <span>
                {formatCount(count)} of {formatCount(names.length)}
              </span>
              <LinkButton onClick={() => set(names, word === "All")}>{word}</LinkButton>
            </div>
            <div className={styles.names}>
              <Paged
                items={names}
                drawMore={(label, onClick) => <LinkButton onClick={onClick}>{label}</LinkButton>}
                isPinned={(name) => chosen.length === 1 && isChosen.has(name)}
                draw={(name) => (
                  <Checkbox
                    key={name}
                    label={<span title={name}>{name}</span>}
                    checked={isChosen.has(name)}
                    onChange={(isOn) => set([name], isOn)}
                  />
                )}
              />
            </div>
          </div>
        );
      })}
    </div>
  );
}
