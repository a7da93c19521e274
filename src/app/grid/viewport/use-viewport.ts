import { type RefObject, useLayoutEffect, useState } from "react";
import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";

/** The part of a scroller's contents that is in view, in pixels. */
const UNMEASURED = { left: 0, top: 0, width: 0, height: 0 };

/**
 * Follows a scroller's viewport, and gives what `rangeIn` makes of it. It draws again only when
 * that changes. A store, unlike React state, is drawn before the frame, so no frame shows a gap.
 */
export function useViewport<Shown>(
  ref: RefObject<HTMLElement | null>,
  rangeIn: (viewport: typeof UNMEASURED) => Shown,
): Shown {
  const [store] = useState(() => createStore(() => UNMEASURED));
  useLayoutEffect(() => {
    const scroller = ref.current;
    if (!scroller) return undefined;
    const measure = () =>
      store.setState({
        left: scroller.scrollLeft,
        top: scroller.scrollTop,
        width: scroller.offsetWidth,
        height: scroller.offsetHeight,
      });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    scroller.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", measure);
    };
  }, [ref, store]);
  return useStore(store, useShallow(rangeIn));
}
