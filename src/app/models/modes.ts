import { useEffect, useState } from "react";
import type { CodeRuns } from "../pictures/use-code-run.ts";
import { navigate, useParameter } from "../state/address.ts";

const MODES = {
  map: [
    { value: "run", label: "Map" },
    { value: "seeds", label: "Seeds" },
    { value: "heat", label: "Heat" },
    { value: "results", label: "Results" },
  ],
  network: [
    { value: "run", label: "Network" },
    { value: "seeds", label: "Seeds" },
    { value: "results", label: "Results" },
  ],
  none: [
    { value: "results", label: "Results" },
    { value: "run", label: "One run" },
  ],
  /** Until a run has come, as when this seed fails. */
  unknown: [
    { value: "run", label: "One run" },
    { value: "seeds", label: "Seeds" },
    { value: "results", label: "Results" },
  ],
} as const;

/** The modes that suit what a model's runs hold, and the one that the address's `show` names. */
export function useModes({ edited }: CodeRuns) {
  const [picture, setPicture] = useState<keyof typeof MODES>("unknown");
  const run = edited.status === "ready" ? edited.value : undefined;
  const seen = run && (run.map ? "map" : run.network ? "network" : "none");
  // A seed with no picture keeps the modes that the pictures of earlier seeds brought.
  const hasChanged = seen && seen !== picture && (picture === "unknown" || seen !== "none");
  if (hasChanged) setPicture(seen);

  const options = MODES[picture];
  const asked = useParameter("show");
  const offered = picture === "unknown" ? MODES.map : options;
  const { value } = offered.find((mode) => mode.value === asked) ?? options[0];
  // A link must say that it shows many runs, since its reader cannot tell without running the code.
  useEffect(() => {
    if (value !== (asked ?? "run")) navigate({ show: value }, { replace: true });
  }, [value, asked]);
  return { value, options, onChange: (show: string) => navigate({ show }) };
}
