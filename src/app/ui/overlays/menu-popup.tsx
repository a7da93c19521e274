import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { createContext, type FocusEvent, type ReactNode, use, useRef } from "react";
import { flushSync } from "react-dom";
import styles from "../overlay.module.css";
import { Existing } from "./existing.tsx";

const Closing = createContext<(() => void) | undefined>(undefined);

interface MenuPopupProps {
  /** The button that it hangs from, or a point of the page. */
  readonly at: HTMLElement | { readonly x: number; readonly y: number };
  readonly label: string;
  readonly align?: "start" | "end";
  /** Opened by a key, it starts on its first item. */
  readonly isByKey?: boolean;
  readonly onClose: () => void;
  /** Takes the focus back, if nothing else has it. */
  readonly refocus: () => void;
  readonly children: ReactNode;
}

export function MenuPopup(props: MenuPopupProps) {
  const { at, label, align = "start", isByKey = false, onClose, refocus, children } = props;
  const button = at instanceof HTMLElement ? at : undefined;
  const wantsFirst = useRef(isByKey);

  /** The focus goes back at once, so that the next key is not lost and a dialog returns there too. */
  function close(): void {
    flushSync(onClose);
    if (document.activeElement === document.body) refocus();
  }

  function start({ currentTarget }: FocusEvent): void {
    if (!wantsFirst.current) return;
    wantsFirst.current = false;
    currentTarget.querySelector<HTMLElement>("[role=menuitem]:not([data-disabled])")?.focus();
  }

  return (
    <DropdownMenu.Root open modal={false} onOpenChange={close}>
      <DropdownMenu.Trigger asChild>
        {at instanceof HTMLElement ? (
          <Existing element={at} />
        ) : (
          <span aria-hidden style={{ position: "fixed", left: at.x, top: at.y }} />
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal
        container={button?.closest("[role=dialog]") ?? document.querySelector("main")}
      >
        <DropdownMenu.Content
          className={styles.menu}
          aria-label={label}
          aria-labelledby={undefined}
          side={button ? "bottom" : "right"}
          sideOffset={button ? 4 : 2}
          align={align}
          collisionPadding={8}
          loop
          onFocus={start}
          onContextMenu={(event) => event.preventDefault()}
          // Its button closes it, by the click that is to come.
          onInteractOutside={(event) =>
            event.target instanceof Node && button?.contains(event.target) && event.preventDefault()
          }
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Closing value={close}>{children}</Closing>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends Omit<DropdownMenu.DropdownMenuItemProps, "onSelect"> {
  readonly icon?: LucideIcon | undefined;
  /** Shown at the far end, such as a shortcut. */
  readonly detail?: string | undefined;
  readonly onSelect: () => void;
}

export function MenuItem({ icon: Icon, detail, onSelect, children, ...rest }: MenuItemProps) {
  const close = use(Closing);
  return (
    <DropdownMenu.Item
      className={styles.item}
      onSelect={(event) => {
        event.preventDefault();
        close?.();
        onSelect();
      }}
      {...rest}
    >
      {Icon ? <Icon aria-hidden /> : <span className={styles.noIcon} />}
      {children}
      {detail && <span className={styles.detail}>{detail}</span>}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className={styles.separator} />;
}

export function MenuHeading({ children }: { readonly children: ReactNode }) {
  return <DropdownMenu.Label className={styles.heading}>{children}</DropdownMenu.Label>;
}
