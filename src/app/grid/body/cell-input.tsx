import { useLayoutEffect, useRef } from "react";
import { useStore } from "zustand";
import { choicesOf } from "../actions/choices.ts";
import { copyEvent, cutEvent, pasteEvent } from "../actions/clipboard.ts";
import { draftNote } from "../actions/draft-note.ts";
import { draftBlur, draftKey, finishDraft, typeInto } from "../actions/draft.ts";
import { leavesGrid } from "../actions/moves.ts";
import { type Grid, useGrids } from "../store/grid.ts";
import { useTextArea } from "./use-text-area.ts";
import styles from "./cell-input.module.css";

/** With less room than this beside the cell, in pixels, the editor opens the other way. */
const ROOM = { below: 200, right: 190 };

interface CellInputProps {
  readonly grid: Grid;
  readonly gridId: string;
  /** The active cell's element, if it is drawn. */
  readonly activeId: string | undefined;
}

/** Takes the grid's keys and clipboard while unseen, and lies over the active cell when editing. */
export function CellInput({ grid, gridId, activeId }: CellInputProps) {
  const { draft, view } = useStore(grid.store);
  const editor = useRef<HTMLDivElement>(null);
  const isOpen = draft !== undefined;
  const lines = (draft?.text ?? "").split("\n");
  const { options, picked } = choicesOf(grid);
  const note = draft && picked < 0 ? draftNote(grid) : undefined;
  const textArea = useTextArea(grid.input, draft?.text ?? "", (typed) =>
    typeInto(grid, typed, "replace"),
  );

  useLayoutEffect(() => {
    const scroller = grid.scroller.current;
    if (!isOpen || !scroller) return undefined;
    const place = () => layOver(editor.current, document.getElementById(activeId ?? ""), scroller);
    place();
    scroller.addEventListener("scroll", place);
    return () => scroller.removeEventListener("scroll", place);
  });
  useLayoutEffect(() => {
    const input = grid.input.current;
    if (grid.draft?.mode === "amend" && input === document.activeElement)
      input?.setSelectionRange(input.value.length, input.value.length);
  }, [grid, isOpen]);

  return (
    <div ref={editor} className={styles.editor}>
      <textarea
        {...textArea}
        rows={lines.length}
        // For browsers that lack `field-sizing`.
        cols={lines.reduce((widest, line) => Math.max(widest, line.length), 1) + 1}
        tabIndex={-1}
        spellCheck={false}
        autoCapitalize="off"
        className={styles.input}
        aria-label={draft ? `Editing ${grid.activeField?.title}` : "Active cell"}
        aria-controls={options.length > 0 ? `${gridId}choices` : gridId}
        aria-activedescendant={draft ? (picked < 0 ? undefined : `${gridId}picked`) : activeId}
        aria-invalid={note && note.tone !== "hint"}
        data-keys={draft ? undefined : view.project ? "grid editor" : "grid"}
        onFocus={() => useGrids.setState({ focused: grid })}
        onBlur={(event) => {
          grid.scroller.current?.setAttribute("tabindex", "0");
          draftBlur(grid, event);
        }}
        onKeyDown={(event) => {
          if (draft) draftKey(grid, event);
          else if (leavesGrid(grid, event)) {
            // The browser then passes over the grid, which would only hand the focus back.
            event.stopPropagation();
            grid.scroller.current?.setAttribute("tabindex", "-1");
          }
        }}
        onContextMenu={(event) => draft ?? event.preventDefault()}
        onCopy={(event) => draft ?? copyEvent(grid, event)}
        onCut={(event) => draft ?? cutEvent(grid, event)}
        onPaste={(event) => draft ?? pasteEvent(grid, event)}
      />
      {options.length > 0 && (
        <ul id={`${gridId}choices`} role="listbox" aria-label="Choices" className={styles.choices}>
          {options.map(({ key, label }, index) => (
            <li
              key={index}
              id={index === picked ? `${gridId}picked` : undefined}
              ref={
                index === picked ? (item) => item?.scrollIntoView({ block: "nearest" }) : undefined
              }
              role="option"
              aria-selected={index === picked}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => finishDraft(grid, { text: key })}
            >
              {key}
              {label && <span>{label}</span>}
            </li>
          ))}
        </ul>
      )}
      {note && (
        <p role={note.tone === "hint" ? "status" : "alert"} className={styles.note}>
          {note.text}
        </p>
      )}
    </div>
  );
}

function layOver(editor: HTMLElement | null, cell: Element | null, scroller: Element): void {
  if (!editor || !cell) return;
  const [frame, box] = [scroller.getBoundingClientRect(), cell.getBoundingClientRect()];
  const [above, below] = [box.top - frame.top, frame.bottom - box.bottom];
  const isUpward = below < ROOM.below && above > below;
  const isLeftward = frame.right - box.left < ROOM.right;
  editor.dataset.upward = String(isUpward);
  editor.style.setProperty("--cell-width", `${Math.min(box.width, frame.width)}px`);
  Object.assign(editor.style, {
    top: isUpward ? "" : `${Math.max(0, above)}px`,
    bottom: isUpward ? `${Math.max(0, below)}px` : "",
    left: isLeftward ? "0" : `${Math.max(0, box.left - frame.left)}px`,
    right: isLeftward ? `${Math.max(0, frame.right - box.right)}px` : "0",
    alignItems: isLeftward ? "end" : "",
  });
}
