import { useEffect, useEffectEvent } from "react";
import { type Revealed, useRevealed } from "../state/reveal.ts";

const answered = new WeakSet<Revealed>();

/** Calls back once for each request to show a chart or a target, as soon as there is such an entry. */
export function useRevealedEntry(
  section: "charts" | "targets",
  count: number,
  show: (index: number) => void,
): void {
  const request = useRevealed((state) => state.request);
  const onShow = useEffectEvent(show);
  useEffect(() => {
    if (!request || answered.has(request) || !("config" in request.place)) return;
    const [asked, index] = request.place.config;
    if (asked !== section || typeof index !== "number" || index >= count) return;
    answered.add(request);
    onShow(index);
  }, [request, section, count]);
}
