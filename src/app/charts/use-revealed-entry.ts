import { useEffect, useEffectEvent } from "react";
import { finishReveal, useRevealed } from "../state/reveal.ts";

/** Calls back once for each request to show a chart or a target, as soon as there is such an entry. */
export function useRevealedEntry(
  section: "charts" | "targets",
  count: number,
  show: (index: number) => void,
): void {
  const request = useRevealed((state) => state.request);
  const onShow = useEffectEvent(show);
  useEffect(() => {
    if (!request || !("config" in request.place)) return;
    const [asked, index] = request.place.config;
    if (asked !== section || typeof index !== "number" || index >= count) return;
    finishReveal();
    onShow(index);
  }, [request, section, count]);
}
