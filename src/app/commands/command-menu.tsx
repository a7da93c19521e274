import { DropdownMenu } from "radix-ui";
import { Fragment } from "react";
import { flushSync } from "react-dom";
import { MenuItem, MenuSeparator } from "../ui/menu.tsx";
import styles from "../ui/overlay.module.css";
import type { Command, MenuName } from "./command.ts";
import { keysText } from "./keys.ts";
import { useOpenMenu } from "./open-menu.ts";
import { COMMANDS } from "./registry.ts";
import { runCommand } from "./run.ts";

/** What a designer comes to each menu for goes first. Other groups follow these. */
const LEADING_GROUPS: Record<MenuName, readonly string[]> = {
  cell: ["Clipboard", "Cells", "Rows"],
  row: ["Rows"],
  column: ["Sort and filter", "Columns"],
  table: ["Table"],
};

function groupsIn(menu: MenuName): Command[][] {
  const offered = COMMANDS.filter(
    ({ menus, isEnabled }) => menus?.includes(menu) && (isEnabled?.() ?? true),
  );
  const names = new Set([...LEADING_GROUPS[menu], ...offered.map(({ group }) => group)]);
  return [...names]
    .map((name) => offered.filter(({ group }) => group === name))
    .filter((group) => group.length > 0);
}

/** Shows the menu that `openCommandMenu` asks for. `onClose` puts the focus back. */
export function CommandMenu({ onClose }: { readonly onClose: () => void }) {
  const { menu } = useOpenMenu();
  if (!menu) return null;

  /** The focus goes back first, so that the next key is not lost and a dialog returns there too. */
  function close(chosen?: Command): void {
    flushSync(() => useOpenMenu.setState({ menu: undefined }));
    if (document.activeElement === document.body) onClose();
    if (chosen) runCommand(chosen);
  }

  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => close()}>
      <DropdownMenu.Trigger asChild>
        <span aria-hidden style={{ position: "fixed", left: menu.at.x, top: menu.at.y }} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal container={document.querySelector("main")}>
        <DropdownMenu.Content
          className={styles.menu}
          aria-label={`Commands for the ${menu.name}`}
          aria-labelledby={undefined}
          onContextMenu={(event) => event.preventDefault()}
          side="right"
          sideOffset={2}
          align="start"
          collisionPadding={8}
          loop
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {groupsIn(menu.name).map((group, index) => (
            <Fragment key={index}>
              {index > 0 && <MenuSeparator />}
              {group.map((command) => (
                <MenuItem
                  key={command.id}
                  icon={command.icon}
                  detail={command.keys?.[0] && keysText(command.keys[0])}
                  onSelect={(event) => {
                    event.preventDefault();
                    close(command);
                  }}
                >
                  {command.label}
                </MenuItem>
              ))}
            </Fragment>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
