import { Plus, Search } from "lucide-react";
import { Fragment } from "react";
import type { AxisDeclaration } from "../../core/project/schema/sheet.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/menu.tsx";
import { axisNameFor } from "./relations.ts";
import type { AxisDraft } from "./sheet-draft.ts";
import { statsOf } from "./stats.ts";

interface AddAxisProps {
  readonly sheet: string;
  readonly onAdd: (name: string, over: AxisDeclaration) => void;
}

export function AddAxisMenu({ sheet, onAdd }: AddAxisProps) {
  const others = useProject().directory.filter(({ name }) => name !== sheet);
  return (
    <Menu trigger={<Button icon={Plus}>Add axis</Button>}>
      <MenuItem onSelect={() => onAdd("level", { from: 1, to: 10 })}>A range of numbers</MenuItem>
      <MenuItem onSelect={() => onAdd("mode", ["easy", "hard"])}>A list of values</MenuItem>
      <MenuSeparator />
      <MenuHeading>The rows of</MenuHeading>
      {others.map(({ name }) => (
        <MenuItem key={name} onSelect={() => onAdd(axisNameFor(name), name)}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

interface AddStatProps {
  readonly axes: readonly AxisDraft[];
  readonly onAdd: (name: string, formula: string) => void;
}

/** Offers each axis's numbers as columns, writing the lookup for those kept in another table. */
export function AddStatMenu({ axes, onAdd }: AddStatProps) {
  const project = useProject();
  const offers = axes
    .map((axis) => ({ axis, stats: axis.kind === "table" ? statsOf(project, axis.table) : [] }))
    .filter(({ stats }) => stats.length > 0);
  return (
    <Menu
      trigger={
        <Button icon={Search} disabled={offers.length === 0}>
          Look up a stat
        </Button>
      }
    >
      {offers.map(({ axis: { id, known }, stats }) => (
        <Fragment key={id}>
          <MenuHeading>Of each {known}</MenuHeading>
          {stats.map(({ name, label, formula }) => {
            const words = [...(offers.length > 1 ? [known] : []), name].join("_");
            return (
              <MenuItem
                key={label}
                onSelect={() => onAdd(words.replace(/[^\p{L}\p{N}]+/gu, "_"), formula(known))}
              >
                {label}
              </MenuItem>
            );
          })}
        </Fragment>
      ))}
    </Menu>
  );
}
