import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import styles from "./overlay.module.css";

interface MenuProps {
  readonly trigger: ReactElement;
  readonly align?: "start" | "end";
  readonly children: ReactNode;
}

export function Menu({ trigger, align = "start", children }: MenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger ref={setAnchor} asChild>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal
        container={anchor?.closest("[role=dialog]") ?? document.querySelector("main")}
      >
        <DropdownMenu.Content
          className={styles.menu}
          align={align}
          sideOffset={4}
          collisionPadding={8}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends DropdownMenu.DropdownMenuItemProps {
  readonly icon?: LucideIcon | undefined;
  /** Shown at the far end, such as a shortcut. */
  readonly detail?: string | undefined;
}

export function MenuItem({ icon: Icon, detail, children, ...rest }: MenuItemProps) {
  return (
    <DropdownMenu.Item className={styles.item} {...rest}>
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
