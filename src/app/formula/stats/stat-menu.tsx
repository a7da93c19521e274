import { Search } from "lucide-react";
import { Fragment } from "react";
import { useProject } from "../../state/workspace.ts";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuHeading, MenuItem } from "../../ui/menu.tsx";
import { statsOf } from "./stats.ts";

interface StatMenuProps {
  /** The tables to look in, each reached by an axis, or with none being the formula's own. */
  readonly sources: readonly { readonly table: string; readonly axis?: string }[];
  readonly onPick: (name: string, formula: string) => void;
}

/** Offers a row's numbers as columns, writing the lookup for those kept in another table. */
export function StatMenu({ sources, onPick }: StatMenuProps) {
  const project = useProject();
  const offers = sources
    .map(({ table, axis }) => ({
      axis,
      stats: statsOf(project, table).filter(({ isOwn }) => axis !== undefined || !isOwn),
    }))
    .filter(({ stats }) => stats.length > 0);
  if (offers.length === 0) return null;
  return (
    <Menu align="end" trigger={<Button icon={Search}>Look up a stat</Button>}>
      {offers.map(({ axis, stats }, index) => (
        <Fragment key={index}>
          {axis !== undefined && <MenuHeading>Of each {axis}</MenuHeading>}
          {stats.map(({ name, label, formula }) => {
            const words = offers.length > 1 ? `${axis}_${name}` : name;
            const column = words.replace(/[^\p{L}\p{N}]+/gu, "_");
            return (
              <MenuItem key={label} onSelect={() => onPick(column, formula(axis))}>
                {label}
              </MenuItem>
            );
          })}
        </Fragment>
      ))}
    </Menu>
  );
}
