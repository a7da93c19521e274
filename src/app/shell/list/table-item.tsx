import { CircleAlert, FlaskConical, type LucideIcon, Sigma, Table2 } from "lucide-react";
import { type ComponentProps, memo } from "react";
import { navigate } from "../../state/address.ts";
import type { ListedTable } from "./groups.ts";
import styles from "./table-list.module.css";

const ICONS = { table: Table2, sheet: Sigma, study: FlaskConical };

interface Marks {
  readonly isEdited: boolean;
  readonly hasError: boolean;
}

interface ListItemProps extends Marks, ComponentProps<"button"> {
  readonly name: string;
  readonly icon: LucideIcon;
}

export function ListItem({ name, icon: Icon, isEdited, hasError, ...button }: ListItemProps) {
  const states = [name, hasError && "has a problem", isEdited && "has unsaved edits"];
  return (
    <button type="button" title={states.filter(Boolean).join(", ")} tabIndex={-1} {...button}>
      <Icon aria-hidden />
      <span>{name}</span>
      {hasError && <CircleAlert aria-hidden className={styles.errorMark} />}
      {isEdited && <i aria-hidden className={styles.edited} />}
    </button>
  );
}

export const TableItem = memo(function TableItem(
  props: ListedTable & Marks & { readonly isOpen: boolean },
) {
  const { name, kind, path, isOpen, isEdited, hasError } = props;
  return (
    <ListItem
      {...{ name, isEdited, hasError }}
      icon={ICONS[kind]}
      data-path={path}
      tabIndex={isOpen ? 0 : -1}
      aria-current={isOpen}
      ref={isOpen ? scrollIntoView : undefined}
      onClick={() => navigate({ table: name })}
    />
  );
});

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
