import { type ChangeEvent, type RefObject, useLayoutEffect, useRef } from "react";

/**
 * Stands in for a text area's `value` and `onChange`. Setting its text has the browser style the
 * page at once, so that waits until React has made all of its other changes.
 */
export function useTextArea(
  area: RefObject<HTMLTextAreaElement | null>,
  text: string,
  onType: (typed: string) => void,
) {
  const latest = useRef(text);
  const showSoon = () =>
    queueMicrotask(() => {
      if (area.current && area.current.value !== latest.current)
        area.current.value = latest.current;
    });
  useLayoutEffect(() => {
    latest.current = text;
    showSoon();
  });
  function onChange({ target }: ChangeEvent<HTMLTextAreaElement>): void {
    onType(target.value);
    // What was typed may have been refused.
    showSoon();
  }
  return { ref: area, onChange };
}
