import clsx from "clsx";
import { Command } from "cmdk";
import { Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { use, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { CommandRegistry } from "../../commands/command.ts";
import { keysText } from "../../commands/keys.ts";
import { currentProject } from "../../state/workspace.ts";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { entriesFor, type Entry } from "./palette-entries.ts";
import overlay from "../../ui/overlay.module.css";
import styles from "./palette.module.css";

/** Draws it at once, so that what is typed straight after the shortcut does not land in a cell. */
export function openPalette(): void {
  flushSync(() => openDialog(<Palette />));
}

export function PaletteButton() {
  return (
    <button type="button" className={styles.button} onClick={openPalette}>
      <Search aria-hidden />
      <span>Find or run…</span>
      <kbd>{keysText("Mod+K")}</kbd>
    </button>
  );
}

/** Runs a command, or goes to a table, a column or a row. */
function Palette() {
  const commands = use(CommandRegistry);
  const [opener] = useState(document.activeElement);
  const [typed, setTyped] = useState("");
  const entries = useMemo(() => entriesFor(currentProject(), commands, typed), [commands, typed]);

  /** The focus goes back first, so that the next key is not lost and a dialog returns there too. */
  function close(chosen?: Entry): void {
    flushSync(closeDialog);
    if (opener instanceof HTMLElement) opener.focus();
    chosen?.run();
  }

  return (
    <Dialog.Root open onOpenChange={() => close()}>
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
              onValueChange={setTyped}
            />
            {entries.length === 0 && <p role="status">No matches.</p>}
            <Command.List label="Commands and places">
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  className={overlay.item}
                  onSelect={() => close(entry)}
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
