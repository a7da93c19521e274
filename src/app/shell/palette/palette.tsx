import clsx from "clsx";
import { Command } from "cmdk";
import { Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { type KeyboardEvent, use, useCallback, useDeferredValue, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { countOf } from "../../../core/text/index.ts";
import { CommandRegistry } from "../../commands/command.ts";
import { keysText } from "../../commands/keys.ts";
import { currentProject } from "../../state/workspace.ts";
import { IconButton } from "../../ui/button.tsx";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { recoverFocus } from "../../ui/keys/focus.ts";
import { useSteps } from "../../ui/steps.tsx";
import { type PaletteItem, searchSteps } from "./palette-entries.ts";
import { useCalculator } from "./calculator.tsx";
import overlay from "../../ui/overlay.module.css";
import styles from "./palette.module.css";

const FIRST_SCREENFUL = 17;

/** Draws it at once, so that what is typed straight after the shortcut does not land in a cell. */
export function openPalette(start = ""): void {
  flushSync(() => openDialog(<Palette start={start} />));
}

export function PaletteButton({ isNarrow }: { readonly isNarrow: boolean }) {
  if (isNarrow)
    return <IconButton icon={Search} label="Find or run" onClick={() => openPalette()} />;
  return (
    <button type="button" className={styles.button} onClick={() => openPalette()}>
      <Search aria-hidden />
      <span>Find or run…</span>
      <kbd>{keysText("Mod+K")}</kbd>
    </button>
  );
}

/** Runs a command, goes to a table, a column or a row, or computes what follows an equals sign. */
function Palette({ start }: { readonly start: string }) {
  const commands = use(CommandRegistry);
  const [opener] = useState(document.activeElement);
  const [typed, setTyped] = useState(start);
  const [caret, setCaret] = useState(start.length);
  const input = useRef<HTMLInputElement>(null);
  const isFormula = typed.startsWith("=");
  const search = useCallback(
    () => searchSteps(currentProject(), commands, isFormula ? "" : typed),
    [commands, typed, isFormula],
  );
  const found = useSteps(search).value;
  const calculator = useCalculator(
    isFormula ? typed.slice(1) : undefined,
    Math.max(0, caret - 1),
    (source, at) => {
      flushSync(() => setTyped(`=${source}`));
      input.current?.focus();
      input.current?.setSelectionRange(at + 1, at + 1);
      setCaret(at + 1);
    },
  );
  const all = isFormula ? calculator.entries : found.entries;
  // It opens at once, and draws what lies below the first screenful afterwards.
  const entries = useDeferredValue(true, false) ? all : all.slice(0, FIRST_SCREENFUL);

  /** Tab takes the highlighted completion, as it does in a formula's editor. */
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== "Tab" || !entries[0]?.staysOpen) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>("[aria-selected=true]")?.click();
  }

  /** The focus goes back first, so that the next key is not lost and a dialog returns there too. */
  function close(chosen?: PaletteItem): void {
    flushSync(closeDialog);
    recoverFocus(opener);
    chosen?.run();
  }

  return (
    <Dialog.Root open onOpenChange={() => close()}>
      <Dialog.Portal>
        <div className={overlay.scrim} />
        <Dialog.Content
          className={clsx(overlay.dialog, styles.palette)}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Dialog.Title hidden>Find or run</Dialog.Title>
          <Command
            label="Find or run"
            shouldFilter={false}
            loop
            vimBindings={false}
            onKeyDown={onKeyDown}
          >
            <Command.Input
              ref={input}
              placeholder="A command, a table, a column, a row, or = and a formula"
              onFocus={({ currentTarget }) => currentTarget.setSelectionRange(caret, caret)}
              onInput={({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0)}
              onKeyUp={({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0)}
              value={typed}
              onValueChange={setTyped}
            />
            {isFormula
              ? calculator.answer
              : entries.length + found.tablesLeft === 0 && <p role="status">No matches.</p>}
            <Command.List label="Commands and places">
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  className={overlay.item}
                  onSelect={() => (entry.staysOpen ? entry.run() : close(entry))}
                >
                  {entry.icon ? <entry.icon aria-hidden /> : <span className={overlay.noIcon} />}
                  {entry.label}
                  <span className={styles.context}>{entry.context}</span>
                  {entry.keys && <span className={overlay.detail}>{entry.keys}</span>}
                </Command.Item>
              ))}
            </Command.List>
            {found.tablesLeft > 0 && (
              <p className={styles.searching}>
                Searching {countOf(found.tablesLeft, "more table")} for columns and rows…
              </p>
            )}
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
