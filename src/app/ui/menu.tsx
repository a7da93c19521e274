import { Slot } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { overlays } from "./overlays.ts";

export const MenuPopup = overlays.part((module) => module.MenuPopup);
export const MenuItem = overlays.part((module) => module.MenuItem);
export const MenuHeading = overlays.part((module) => module.MenuHeading);
export const MenuSeparator = overlays.part((module) => module.MenuSeparator);

interface MenuProps {
  readonly trigger: ReactElement;
  readonly align?: "start" | "end";
  readonly children: ReactNode;
}

export function Menu({ trigger, align, children }: MenuProps) {
  const [open, setOpen] = useState<{ readonly at: HTMLElement; readonly isByKey: boolean }>();
  return (
    <>
      <Slot.Root
        aria-haspopup="menu"
        aria-expanded={open !== undefined}
        onClick={({ currentTarget, detail }) =>
          setOpen(open ? undefined : { at: currentTarget, isByKey: detail === 0 })
        }
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown") return;
          event.preventDefault();
          event.currentTarget.click();
        }}
      >
        {trigger}
      </Slot.Root>
      {open && (
        <MenuPopup
          {...open}
          label={open.at.ariaLabel ?? open.at.textContent}
          align={align}
          onClose={() => setOpen(undefined)}
          refocus={() => open.at.focus()}
        >
          {children}
        </MenuPopup>
      )}
    </>
  );
}
