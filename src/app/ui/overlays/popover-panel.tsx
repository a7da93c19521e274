import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import styles from "../overlay.module.css";
import { Existing } from "./existing.tsx";

interface PopoverPanelProps {
  readonly anchor: HTMLElement;
  readonly label: string;
  readonly align: "start" | "center" | "end";
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function PopoverPanel({ anchor, label, align, onClose, children }: PopoverPanelProps) {
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Trigger asChild>
        <Existing element={anchor} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          className={styles.popover}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={() => document.activeElement === document.body && anchor.focus()}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
