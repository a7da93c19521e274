import { Tooltip } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import styles from "../overlay.module.css";
import { Existing } from "./existing.tsx";

const HOVER_DELAY_MS = 400;

/** Going along a row of buttons, only the first hint waits. */
let lastSeen = -Infinity;

interface HintBubbleProps {
  readonly anchor: HTMLElement;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function HintBubble({ anchor, onClose, children }: HintBubbleProps) {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    if (isDue) return () => void (lastSeen = performance.now());
    const waits =
      anchor !== document.activeElement && performance.now() - lastSeen > HOVER_DELAY_MS;
    const timer = setTimeout(() => setDue(true), waits ? HOVER_DELAY_MS : 0);
    return () => clearTimeout(timer);
  }, [anchor, isDue]);
  return (
    <Tooltip.Provider disableHoverableContent>
      <Tooltip.Root open={isDue} onOpenChange={onClose}>
        <Tooltip.Trigger asChild>
          <Existing element={anchor} />
        </Tooltip.Trigger>
        <Tooltip.Portal container={document.querySelector("main")}>
          <Tooltip.Content className={styles.hint} sideOffset={6} collisionPadding={8}>
            {children}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
