import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { type Span, type Token, tokenize } from "../../../core/formula/index.ts";
import styles from "./editor.module.css";

function classOf({ kind, text }: Token, next: Token | undefined): string | undefined {
  if (kind === "number" || /^(true|false)$/i.test(text)) return styles.number;
  if (kind === "symbol") return styles.symbol;
  if (text.startsWith('"')) return styles.text;
  return next?.text === "(" ? styles.call : undefined;
}

const colours = EditorView.decorations.compute(["doc"], (state) =>
  Decoration.set(
    tokenize(state.doc.toString()).flatMap((token, position, tokens) => {
      const name = classOf(token, tokens[position + 1]);
      return name ? [Decoration.mark({ class: name }).range(token.start, token.end)] : [];
    }),
  ),
);

export const underline = StateEffect.define<readonly Span[]>();

const WRONG = Decoration.mark({ class: styles.wrong, attributes: { "data-wrong": "" } });

const underlines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const spans = effects.findLast((effect) => effect.is(underline))?.value;
    if (!spans) return marks.map(changes);
    const inView = spans.filter(({ start, end }) => start < end && end <= newDoc.length);
    const ranges = inView.map(({ start, end }) => WRONG.range(start, end));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const marks: Extension = [colours, underlines];
