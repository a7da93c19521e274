import { useState } from "react";
import type { Outcome } from "../../core/project/index.ts";

/** The latest outcome that was ready, to show while the next is pending. */
export function useLastReady<Value>(outcome: Outcome<Value>) {
  const [last, keep] = useState<Outcome<Value> & { status: "ready" }>();
  if (outcome.status !== "ready") return last;
  if (outcome.value !== last?.value) keep(outcome);
  return outcome;
}
