import { type RefObject, startTransition, useEffect, useState } from "react";

/** Pixels at a card's top that hold only its title. */
const TITLE_HEIGHT = 36;

/** Whether a card shows more than its title in its parent, which scrolls. */
export function useInView(card: RefObject<HTMLElement | null>): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    if (!card.current) return undefined;
    const observer = new IntersectionObserver(
      // As a transition, the cards that come into view together are worked out in slices.
      (entries) => startTransition(() => setInView(entries.at(-1)!.isIntersecting)),
      { root: card.current.parentElement, rootMargin: `0px 0px -${TITLE_HEIGHT}px` },
    );
    observer.observe(card.current);
    return () => observer.disconnect();
  }, [card]);
  return isInView;
}
