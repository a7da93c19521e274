import { Plus } from "lucide-react";
import { use } from "react";
import { CommandRegistry } from "../commands/command.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";

/** Offers every command of the group "New". */
export function NewMenu() {
  const commands = use(CommandRegistry).filter(({ group }) => group === "New");
  return (
    <Menu trigger={<Button icon={Plus}>New</Button>}>
      {commands.map(({ label, icon, run }) => (
        <MenuItem key={label} icon={icon} onSelect={run}>
          {label.replace(/^New (.)/, (_, initial: string) => initial.toUpperCase())}
        </MenuItem>
      ))}
    </Menu>
  );
}
