import { type RefCallback, startTransition, useCallback, useEffect, useState } from "react";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Follows the size of the element that is given the ref. It is 0 × 0 until measured. */
export function useSize(): [ref: RefCallback<HTMLElement>, size: Size] {
  const [size, setSize] = useState<Size & { onDrawn?: () => void }>({ width: 0, height: 0 });
  useEffect(() => size.onDrawn?.(), [size]);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const measured = () => ({ width: element.clientWidth, height: element.clientHeight });
    let isFirst = true;
    const observer = new ResizeObserver(() => {
      if (isFirst) inTurn((onDrawn) => startTransition(() => setSize({ ...measured(), onDrawn })));
      else setSize(measured());
      isFirst = false;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** An element may have gone before it is drawn. */
const LONGEST_TURN_MS = 200;

let lastTurn: Promise<void> = Promise.resolve();

/** A chart's first drawing is slow, so those that appear together are drawn one after another. */
function inTurn(draw: (onDrawn: () => void) => void): void {
  lastTurn = lastTurn.then(
    () =>
      new Promise((onDrawn) => {
        setTimeout(onDrawn, LONGEST_TURN_MS);
        draw(onDrawn);
      }),
  );
}
