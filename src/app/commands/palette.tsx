import clsx from "clsx";
import { Command } from "cmdk";
import { Dialog } from "radix-ui";
import { useMemo } from "react";
import { currentProject } from "../state/workspace.ts";
import overlay from "../ui/overlay.module.css";
import { entriesFor } from "./palette-entries.ts";
import styles from "./palette.module.css";

export interface PaletteProps {
  readonly typed: string;
  readonly onType: (typed: string) => void;
  readonly onClose: () => void;
}

/** Runs a command, or goes to a table, a column or a row. */
export function Palette({ typed, onType, onClose }: PaletteProps) {
  const entries = useMemo(() => entriesFor(currentProject(), typed), [typed]);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={overlay.scrim} />
        <Dialog.Content
          className={clsx(overlay.dialog, styles.palette)}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Dialog.Title hidden>Find or run</Dialog.Title>
          <Command label="Find or run" shouldFilter={false} loop vimBindings={false}>
            <Command.Input
              placeholder="A command, a table, a column or a row"
              value={typed}
              onValueChange={onType}
              autoFocus
            />
            {entries.length === 0 && <p role="status">Nothing goes by that name.</p>}
            <Command.List label="Commands and places">
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  className={overlay.item}
                  onSelect={() => {
                    onClose();
                    entry.run();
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
