import { Plus } from "lucide-react";
import type { AxisDeclaration } from "../../core/project/index.ts";
import { axisNameFor } from "../formula/stats/relations.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/menu.tsx";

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
