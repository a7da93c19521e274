import { Plus } from "lucide-react";
import { COMMANDS } from "./all-commands.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";

/** Offers every command of the group "New". */
export function NewMenu() {
  return (
    <Menu trigger={<Button icon={Plus}>New</Button>}>
      {COMMANDS.filter(({ group }) => group === "New").map(({ id, label, icon, run }) => (
        <MenuItem key={id} icon={icon} onSelect={run}>
          {label.replace(/^New (.)/, (_, initial: string) => initial.toUpperCase())}
        </MenuItem>
      ))}
    </Menu>
  );
}
