import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder, tooltips } from "@codemirror/view";
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Context, Span } from "../../../core/formula/index.ts";
import type { Catalog } from "../../../core/table/index.ts";
import { lenient } from "../../state/lenient-catalog.ts";
import { completion, signatureHelp } from "./assistance.ts";
import { marks, underline } from "./marks.ts";
import styles from "./editor.module.css";

export interface EditorProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly context: Context;
  readonly catalog: Catalog;
  readonly errors: readonly Span[];
  readonly describedBy: string;
  readonly placeholder?: string | undefined;
  readonly autoFocus?: boolean | undefined;
}

/** A name that is typed out in full needs no accepting, so Enter goes on to submit. */
function acceptIfUnfinished(view: EditorView): boolean {
  const picked = selectedCompletion(view.state);
  const typed = view.state.sliceDoc(0, view.state.selection.main.head);
  const isWhole = picked && ["column", "row", "parameter", "key"].includes(picked.type ?? "");
  if (!isWhole || !typed.endsWith(picked.label)) return acceptCompletion(view);
  closeCompletion(view);
  return false;
}

function submit(view: EditorView): boolean {
  view.dom.closest("form")?.requestSubmit();
  return true;
}

const BEHAVIOUR = [
  history(),
  closeBrackets(),
  EditorState.languageData.of(() => [
    { closeBrackets: { brackets: ["(", "[", '"'], before: ")],+-*/" } },
  ]),
  EditorView.lineWrapping,
  tooltips({ position: "fixed" }),
  marks,
  Prec.highest(
    keymap.of([
      {
        key: "Enter",
        run: (view) => acceptIfUnfinished(view) || submit(view),
        shift: insertNewline,
      },
      { key: "Tab", run: acceptIfUnfinished },
    ]),
  ),
  // Undo in here must not also undo an edit of the project.
  keymap.of(historyKeymap.map((binding) => ({ ...binding, stopPropagation: true }))),
  keymap.of([...closeBracketsKeymap, ...standardKeymap]),
];

export default function Editor(props: EditorProps) {
  const { value, errors, label, describedBy } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const surroundings = () => ({ context: latest().context, catalog: lenient(latest().catalog) });
    const view = new EditorView({
      parent: host.current!,
      doc: latest().value,
      selection: { anchor: latest().value.replaceAll("\r\n", "\n").length },
      extensions: [
        BEHAVIOUR,
        completion(surroundings),
        signatureHelp(surroundings),
        placeholder(latest().placeholder ?? ""),
        EditorView.contentAttributes.of(() => ({
          "aria-label": latest().label,
          "aria-describedby": latest().describedBy,
          "aria-invalid": String(latest().errors.length > 0),
          tabindex: "0",
        })),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isOwn = transactions.some((each) => each.annotation(Transaction.remote));
          if (docChanged && !isOwn) latest().onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    if (latest().autoFocus) view.focus();
    // A dialog hears Escape before its contents do, and would close along with the list.
    const onEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !selectedCompletion(view.state)) return;
      closeCompletion(view);
      event.stopPropagation();
    };
    addEventListener("keydown", onEscape, true);
    return () => {
      removeEventListener("keydown", onEscape, true);
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const view = editor.current!;
    if (view.state.doc.toString() === value) return;
    const changes = { from: 0, to: view.state.doc.length, insert: value };
    const selection = { anchor: view.state.toText(value).length };
    view.dispatch({ changes, selection, annotations: Transaction.remote.of(true) });
  }, [value]);

  useEffect(() => {
    editor.current!.dispatch({ effects: underline.of(errors) });
  }, [errors, label, describedBy]);

  return <div ref={host} className={styles.editor} />;
}
