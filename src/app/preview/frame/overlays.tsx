import { navigate, useParameter } from "../../state/address.ts";
import { Button } from "../../ui/button.tsx";
import { Hint } from "../../ui/hint.tsx";
import styles from "./run-view.module.css";

interface Overlays<Name extends string> {
  readonly offered: readonly { name: Name; label: string; note: string }[];
  readonly shown: readonly Name[];
  readonly toggle: (name: Name) => void;
}

/** The overlays that the address names, or else the `usual` ones. At most one in `exclusive` is on. */
export function useOverlays<Name extends string>(
  parameter: string,
  offered: Overlays<Name>["offered"],
  usual: readonly NoInfer<Name>[],
  exclusive: readonly string[] = [],
): Overlays<Name> {
  const named: readonly string[] = useParameter(parameter)?.split("-") ?? usual;
  const shown = offered.map(({ name }) => name).filter((name) => named.includes(name));
  const toggle = (name: Name) => {
    const others = shown.filter(
      (other) => other !== name && !(exclusive.includes(name) && exclusive.includes(other)),
    );
    const next = shown.includes(name) ? others : [...others, name];
    navigate({ [parameter]: next.join("-") || "none" }, { replace: true });
  };
  return { offered, shown, toggle };
}

export function OverlayChips<Name extends string>({ offered, shown, toggle }: Overlays<Name>) {
  return (
    <div role="group" aria-label="Overlays" className={styles.chips}>
      {offered.map(({ name, label, note }) => (
        <Hint key={name} text={note}>
          <Button look="quiet" aria-pressed={shown.includes(name)} onClick={() => toggle(name)}>
            {label}
          </Button>
        </Hint>
      ))}
    </div>
  );
}
