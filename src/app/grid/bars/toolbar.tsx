import { Ellipsis } from "lucide-react";
import { memo } from "react";
import { useStore } from "zustand";
import { keysText } from "../../commands/keys.ts";
import { openCommandMenu } from "../../commands/open-menu.ts";
import { COMMANDS } from "../../commands/registry.ts";
import { runCommand } from "../../commands/run.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { type Grid, useGrids } from "../grid.ts";
import styles from "./bars.module.css";

interface CommandButtonProps {
  readonly grid: Grid;
  readonly id: string;
  /** Shown beside the icon. Such a button is there only while its command is on offer. */
  readonly text?: string;
  /** For a command whose own label needs its menu to make sense. */
  readonly label?: string;
  readonly isPressed?: boolean;
}

export const CommandButton = memo(function CommandButton(props: CommandButtonProps) {
  const { grid, id, text, label, isPressed } = props;
  const command = COMMANDS.find((candidate) => candidate.id === id);
  const isOpen = useGrids(({ open }) => open === grid);
  const isEnabled = useStore(grid.store, () => isOpen && (command?.isEnabled?.() ?? true));
  if (!command?.icon || (text && !isEnabled)) return null;
  const run = () => {
    grid.focus();
    runCommand(command);
  };
  if (text) {
    return (
      <Button look="quiet" icon={command.icon} title={command.label} onClick={run}>
        {text}
      </Button>
    );
  }
  return (
    <IconButton
      icon={command.icon}
      label={label ?? command.label}
      detail={command.keys?.[0] && keysText(command.keys[0])}
      aria-pressed={isPressed}
      disabled={!isEnabled}
      onClick={run}
    />
  );
});

export function Toolbar({ grid }: { readonly grid: Grid }) {
  const { hasHeat, pivot } = useStore(grid.store, ({ view }) => view.arrangement);
  return (
    <div role="group" aria-label="Table tools" className={styles.toolbar}>
      <CommandButton grid={grid} id="edit-sheet" text="Edit sheet" />
      <CommandButton grid={grid} id="add-row" text="Row" />
      <CommandButton grid={grid} id="add-column" text="Column" />
      <CommandButton grid={grid} id="new-computed-column" label="Add a computed column…" />
      <hr />
      <CommandButton grid={grid} id="sort-up" />
      <CommandButton grid={grid} id="sort-down" />
      <CommandButton grid={grid} id="filter" />
      <CommandButton grid={grid} id="pivot" isPressed={pivot !== undefined} />
      <hr />
      <CommandButton grid={grid} id="heat" isPressed={hasHeat} />
      <CommandButton grid={grid} id="chart-columns" />
      <span className={styles.last} />
      <CommandButton grid={grid} id="find" />
      <IconButton
        icon={Ellipsis}
        label="More for this table"
        aria-haspopup="menu"
        onClick={({ currentTarget }) => {
          const { left, bottom } = currentTarget.getBoundingClientRect();
          openCommandMenu("table", { x: left, y: bottom + 2 });
        }}
      />
    </div>
  );
}
