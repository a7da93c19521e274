import { useEffect, useState } from "react";

/** Shorter than a pause for thought, and longer than the gap between two keys. */
const PAUSE_MS = 120;

/** Follows a value once it stops changing, so that a large sheet is never computed between keys. */
export function useSettled<Value>(value: Value): Value {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
