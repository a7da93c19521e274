import { type RefCallback, useCallback, useState } from "react";

/** Whether any of the element that is given the ref is on screen. */
export function useInView(): [ref: RefCallback<HTMLElement>, isInView: boolean] {
  const [isInView, setInView] = useState(false);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)!.isIntersecting),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, isInView];
}
