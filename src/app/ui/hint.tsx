import { Tooltip } from "radix-ui";
import type { ReactElement } from "react";
import styles from "./overlay.module.css";

/** Explains its child on hover and focus. */
export function Hint({ text, children }: { text: string; children: ReactElement }) {
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger
        asChild
        aria-description={text}
        // The focus also comes back when a menu or a dialog closes, which asks for no hint.
        onFocus={(event) => event.target.matches(":focus-visible") || event.preventDefault()}
      >
        {children}
      </Tooltip.Trigger>
      <Tooltip.Portal container={document.querySelector("main")}>
        <Tooltip.Content className={styles.hint} sideOffset={6} collisionPadding={8}>
          {text}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
