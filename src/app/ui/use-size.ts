import { type RefCallback, useCallback, useState } from "react";
import { flushSync } from "react-dom";

export interface Size {
  readonly width: number;
  readonly height: number;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** A chart's first drawing is slow, so those that appear together each get a task of their own. */
function inTurn(draw: () => void): void {
  lastTurn = lastTurn.then(() => new Promise((resume) => setTimeout(resume)));
  void lastTurn.then(draw);
}

/** Follows the size of the element that is given the ref. It is 0 × 0 until measured. */
export function useSize(): [ref: RefCallback<HTMLElement>, size: Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    let isFirst = true;
    const observer = new ResizeObserver(() => {
      if (isFirst) inTurn(() => flushSync(measure));
      else measure();
      isFirst = false;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
