import clsx from "clsx";
import { Command } from "cmdk";
import { Dialog } from "radix-ui";
import { useMemo, useRef, useState } from "react";
import { currentProject } from "../state/workspace.ts";
import overlay from "../ui/overlay.module.css";
import { type Entry, entriesFor } from "./palette-entries.ts";
import styles from "./palette.module.css";

/** Runs a command, or goes to a table, a column or a row. */
export function Palette({ onClose }: { readonly onClose: () => void }) {
  const [opener] = useState(document.activeElement);
  const [typed, setTyped] = useState("");
  const entries = useMemo(() => entriesFor(currentProject(), typed), [typed]);
  const chosen = useRef<Entry>(undefined);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={overlay.scrim} />
        <Dialog.Content
          className={clsx(overlay.dialog, styles.palette)}
          aria-describedby={undefined}
          // The choice runs once the focus is back, so that a dialog it opens returns there too.
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement) opener.focus();
            chosen.current?.run();
          }}
        >
          <Dialog.Title hidden>Find or run</Dialog.Title>
          <Command label="Find or run" shouldFilter={false} loop vimBindings={false}>
            <Command.Input
              placeholder="A command, a table, a column or a row"
              value={typed}
              onValueChange={setTyped}
            />
            {entries.length === 0 && <p role="status">Nothing goes by that name.</p>}
            <Command.List label="Commands and places">
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  className={overlay.item}
                  onSelect={() => {
                    chosen.current = entry;
                    onClose();
                  }}
                >
                  {entry.icon ? <entry.icon aria-hidden /> : <span className={overlay.noIcon} />}
                  {entry.label}
                  <span className={styles.context}>{entry.context}</span>
                  {entry.keys && <span className={overlay.detail}>{entry.keys}</span>}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
