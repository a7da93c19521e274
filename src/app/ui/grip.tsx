import { GripVertical } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { onEscape } from "./keys/on-escape.ts";
import styles from "./grip.module.css";

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}

interface GripProps {
  readonly label: string;
  /** Given the item's new index in its list. */
  readonly onMove: (index: number) => void;
}

/** Moves the `li` that it is in among its siblings, by dragging or with the arrow keys. */
export function Grip({ label, onMove }: GripProps) {
  const button = useRef<HTMLButtonElement>(null);
  /** Where the item was when the drag that is under way began. */
  const [start, setStart] = useState<number>();

  function moveTo(indexAmong: (others: readonly Element[], index: number) => number): void {
    const { items, index } = placeOf(button.current!);
    const to = indexAmong(items.toSpliced(index, 1), index);
    if (to !== index && to >= 0 && to < items.length) onMove(to);
  }

  const follow = useEffectEvent(({ clientY }: PointerEvent) =>
    moveTo((others) => others.filter((other) => middleOf(other) < clientY).length),
  );

  const putBack = useEffectEvent(() => moveTo((_, index) => start ?? index));

  // The window is listened to, since an element loses its pointer capture when it is moved.
  useEffect(() => {
    if (start === undefined) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", (event) => follow(event), { signal });
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setStart(undefined), { signal });
    onEscape(() => {
      putBack();
      setStart(undefined);
    }, signal);
    return () => listening.abort();
  }, [start]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    moveTo((_, index) => index + (event.key === "ArrowUp" ? -1 : 1));
  }

  return (
    <button
      ref={button}
      type="button"
      className={styles.grip}
      aria-label={label}
      title="Drag to move, or press ↑ and ↓"
      data-dragging={start !== undefined}
      onPointerDown={(event) => event.button === 0 && setStart(placeOf(event.currentTarget).index)}
      onKeyDown={onKeyDown}
    >
      <GripVertical aria-hidden />
    </button>
  );
}

function placeOf(grip: Element) {
  const item = grip.closest("li")!;
  const items = [...item.parentElement!.children];
  return { items, index: items.indexOf(item) };
}

function middleOf(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return (top + bottom) / 2;
}
