import { useState } from "react";
import { sameJson } from "../../../core/table/index.ts";

/** The same object for as long as it says the same, so that callers may write it inline. */
export function useStable<Data>(data: Data): Data {
  const [kept, keep] = useState(data);
  if (sameJson(kept, data)) return kept;
  keep(data);
  return data;
}
