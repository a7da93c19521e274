import { use } from "react";
import { groupBy } from "../../../core/table/index.ts";
import { CommandRegistry } from "../../commands/command.ts";
import { keysText } from "../../commands/keys.ts";
import { Dialog } from "../../ui/dialog.tsx";
import styles from "./palette.module.css";

/** What is typed into a cell or done with the mouse, and so is no command. */
const GESTURES = [
  { label: "Multiply or divide the selection", keys: ["*1.1", "/2"] },
  { label: "Add or subtract", keys: ["+=5", "-=5"] },
  { label: "Change by a percentage", keys: ["+10%", "-10%"] },
  { label: "Write a formula’s results", keys: ["=hp*2"] },
  { label: "Enter in every selected cell", keys: [keysText("Mod+Enter")] },
  { label: "New line in the cell", keys: [keysText("Alt+Enter")] },
  { label: "Scrub the selected numbers", keys: [keysText("Alt+drag")] },
  { label: "Add to the selection", keys: [keysText("Mod+click")] },
];

export function ShortcutList() {
  const bound = use(CommandRegistry).flatMap(({ group, label, keys }) =>
    keys ? { group, label, keys: keys.map(keysText) } : [],
  );
  const sections = new Map([
    ["Typed into a cell, or by mouse", GESTURES],
    // This puts the group first. Its lines follow from the commands.
    ["Project", []],
    ...groupBy(bound, ({ group }) => group),
  ]);
  return (
    <Dialog title="Keyboard shortcuts" width={1040}>
      <div tabIndex={0} role="group" aria-label="Shortcuts by group" className={styles.shortcuts}>
        {[...sections].map(([name, lines]) => (
          <section key={name}>
            <h3>{name}</h3>
            <dl>
              {lines.map(({ label, keys }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
