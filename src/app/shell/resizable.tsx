import { type KeyboardEvent, type PointerEvent, type ReactNode, useId, useRef } from "react";
import { useLayout } from "../state/layout.ts";
import styles from "./panes.module.css";

const STEP_PIXELS = 24;

/** Sizes are in `unit`: the list keeps its pixels as the window grows, and the others their share. */
const PANES = {
  list: { label: "Width of the table list", side: "left", unit: "px", usual: 172, most: 400 },
  preview: { label: "Width of the preview", side: "right", unit: "%", usual: 45, most: 100 },
  drawer: { label: "Height of the drawer", side: "bottom", unit: "%", usual: 32, most: 100 },
} as const;

/** A narrower list is of no use, so it shuts. The other panes' least sizes are in their styles. */
const NARROWEST_LIST = 110;

/** The keys that widen and narrow a pane on each side of the window. */
const KEYS = {
  left: ["ArrowRight", "ArrowLeft"],
  right: ["ArrowLeft", "ArrowRight"],
  bottom: ["ArrowUp", "ArrowDown"],
};

interface ResizableProps {
  readonly name: keyof typeof PANES;
  /** It has no neighbour to be divided from. */
  readonly isAlone?: boolean;
  readonly children: ReactNode;
}

/** A pane at a side of its parent, and the divider that sizes it. A double click resets it. */
export function Resizable({ name, isAlone = false, children }: ResizableProps) {
  const { label, side, unit, usual, most } = PANES[name];
  const size = useLayout(({ sizes }) => sizes[name] ?? usual);
  const pane = useRef<HTMLDivElement>(null);
  const id = useId();
  const extent = side === "bottom" ? "offsetHeight" : "offsetWidth";
  const setSize = (next: number | undefined) =>
    useLayout.setState(({ sizes }) => ({ sizes: { ...sizes, [name]: next } }));

  function resize(pixels: number): void {
    const whole = pane.current!.parentElement![extent];
    const wanted = unit === "%" ? (100 * pixels) / whole : pixels < NARROWEST_LIST ? 0 : pixels;
    setSize(Math.max(0, Math.min(most, wanted)));
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const edge = pane.current!.getBoundingClientRect()[side];
    resize({ left: clientX - edge, right: edge - clientX, bottom: edge - clientY }[side]);
  }

  function step(event: KeyboardEvent): void {
    const now = pane.current![extent];
    const [wider, narrower] = KEYS[side];
    if (event.key === wider) resize(now === 0 ? NARROWEST_LIST : now + STEP_PIXELS);
    else if (event.key === narrower) resize(now - STEP_PIXELS);
    else if (event.key === "Enter") setSize(undefined);
  }

  const divider = (
    <div
      role="separator"
      tabIndex={0}
      className={styles.divider}
      aria-label={label}
      aria-controls={id}
      aria-orientation={side === "bottom" ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(size)}
      aria-valuemax={most}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onDoubleClick={() => setSize(undefined)}
      onKeyDown={step}
    />
  );
  return (
    <>
      {side !== "left" && !isAlone && divider}
      <div
        ref={pane}
        id={id}
        className={styles[name]}
        style={{ flexBasis: `${size}${unit}` }}
        inert={size === 0 && name === "list"}
      >
        {children}
      </div>
      {side === "left" && divider}
    </>
  );
}
