import {
  autocompletion,
  type Completion,
  type CompletionSource,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, showTooltip } from "@codemirror/view";
import {
  type Choice,
  completeAt,
  type Context,
  signatureAt,
  type Span,
} from "../../../core/formula/index.ts";
import type { Catalog } from "../../../core/table/index.ts";
import styles from "./editor.module.css";

/** A getter, since the catalog and the context both change while an editor is open. */
export type Surroundings = () => { readonly context: Context; readonly catalog: Catalog };

/** Among names that match equally well, the designer's own come before the built-in ones. */
const BOOSTS: Readonly<Record<Choice["kind"], number>> = {
  parameter: 60,
  row: 50,
  column: 40,
  key: 40,
  formula: 30,
  table: 20,
  function: 0,
};

export function completion(surroundings: Surroundings): Extension {
  const source: CompletionSource = ({ state, pos, explicit }) => {
    const { context, catalog } = surroundings();
    const found = completeAt(state.doc.toString(), pos, context, catalog);
    if (!found || (found.start === pos && !explicit)) return null;
    const options = found.choices.map((choice): Completion => ({
      label: choice.label,
      type: choice.kind,
      detail: choice.detail,
      info: choice.note,
      boost: BOOSTS[choice.kind] - (choice.label.includes(".") ? 15 : 0),
      apply: (view, picked) => accept(view, choice, found, picked),
    }));
    return { from: found.typedFrom, options };
  };
  const list = autocompletion({
    override: [source],
    activateOnTypingDelay: 30,
    interactionDelay: 0,
    activateOnCompletion: ({ type }) => type === "table",
  });
  return [list, reachableList];
}

/** The list scrolls, so assistive tools expect it to take the focus. CodeMirror has no such option. */
const reachableList = EditorView.updateListener.of(({ view }) => {
  const list = document.getElementById(view.contentDOM.getAttribute("aria-controls") ?? "");
  list?.setAttribute("tabindex", "0");
});

/** Completing a function adds its brackets, and completing a table adds a dot. */
function accept(view: EditorView, { kind, text, detail }: Choice, span: Span, picked: Completion) {
  const next = view.state.sliceDoc(span.end, span.end + 1);
  const opens = (kind === "function" || kind === "formula") && next !== "(";
  const insert = text + (opens ? "()" : kind === "table" && !/[.[]/.test(next) ? "." : "");
  view.dispatch({
    changes: { from: span.start, to: span.end, insert },
    selection: { anchor: span.start + insert.length - (opens && detail !== "()" ? 1 : 0) },
    annotations: pickedCompletion.of(picked),
    userEvent: "input.complete",
  });
}

/** Shows, above the cursor, the call that it is in with the current parameter marked. */
export function signatureHelp(surroundings: Surroundings): Extension {
  return showTooltip.compute(["doc", "selection"], (state) => {
    const { head } = state.selection.main;
    const help = signatureAt(state.doc.toString(), head, surroundings().catalog);
    if (!help) return null;
    const create = () => {
      const parameters = help.parameters.flatMap((parameter, position) => [
        position > 0 ? ", " : "",
        position === help.active ? element("b", parameter) : parameter,
      ]);
      const call = element("code", `${help.name}(`, ...parameters, ")");
      const dom = element("div", call, help.summary);
      dom.className = styles.signature!;
      return { dom, offset: { x: -8, y: 6 } };
    };
    return { pos: state.doc.lineAt(head).from, above: true, strictSide: true, create };
  });
}

function element(tag: string, ...children: readonly (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
