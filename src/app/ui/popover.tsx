import { Slot } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { overlays } from "./overlays.ts";

const PopoverPanel = overlays.part((module) => module.PopoverPanel);

interface PopoverProps {
  readonly trigger: ReactElement;
  readonly label: string;
  readonly align?: "start" | "center" | "end";
  /** Without these two, it keeps its own state. */
  readonly open?: boolean;
  readonly onOpenChange?: (isOpen: boolean) => void;
  readonly children: ReactNode;
}

export function Popover({ trigger, label, align = "start", children, ...given }: PopoverProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [ownOpen, setOwnOpen] = useState(false);
  const { open = ownOpen, onOpenChange = setOwnOpen } = given;
  return (
    <>
      <Slot.Root
        ref={setAnchor}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => onOpenChange(!open)}
      >
        {trigger}
      </Slot.Root>
      {open && anchor && (
        <PopoverPanel
          anchor={anchor}
          label={label}
          align={align}
          onClose={() => onOpenChange(false)}
        >
          {children}
        </PopoverPanel>
      )}
    </>
  );
}
