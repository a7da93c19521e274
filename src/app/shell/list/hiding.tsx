import { Eye, EyeOff } from "lucide-react";
import { type MouseEvent, useState } from "react";
import { isGlob } from "../../../core/formats/index.ts";
import {
  bindingOf,
  firstTableOf,
  hiddenFilesOf,
  hidePath,
  type Project,
  unhide,
} from "../../../core/project/index.ts";
import { countOf } from "../../../core/text/index.ts";
import type { Command } from "../../commands/command.ts";
import { navigate, useAddress } from "../../state/address.ts";
import { commit } from "../../state/history.ts";
import { currentProject } from "../../state/workspace.ts";
import { Menu, MenuItem, MenuNote } from "../../ui/menu.tsx";
import { notify } from "../../ui/notices.ts";
import { Group } from "./group.tsx";

const openBinding = () => bindingOf(currentProject(), useAddress.getState().table ?? "");

function hide(path: string): void {
  const before = hiddenFilesOf(currentProject()).length;
  if (!commit(`Hide ${path}`, (project) => hidePath(project, path))) return;
  const count = hiddenFilesOf(currentProject()).length - before;
  notify(
    `Hid ${countOf(count, "file")}. To undo that later, open “Hidden” at the end of the list.`,
  );
  if (openBinding()?.isHidden) navigate({ table: firstTableOf(currentProject()) });
}

export const hideCommand: Command = {
  label: "Hide this table's file",
  group: "Table",
  icon: EyeOff,
  menus: ["table"],
  isEnabled() {
    const binding = openBinding();
    return binding !== undefined && !binding.declared && !binding.isHidden;
  },
  run: () => hide(openBinding()!.origin.path),
};

/** A path, and then each directory above it. */
function withAncestors(path: string): string[] {
  const above = Array.from(path.matchAll(/\/(?!$)/g), ({ index }) => path.slice(0, index + 1));
  return [path, ...above.filter((directory) => !isGlob(directory)).reverse()];
}

/** A context menu for whatever in the list has a `data-path`. */
export function useHideMenu() {
  const [asked, setAsked] = useState<{ item: HTMLElement; x: number; y: number }>();
  function onContextMenu(event: MouseEvent): void {
    const item =
      event.target instanceof Element && event.target.closest<HTMLElement>("[data-path]");
    if (!item) return;
    event.preventDefault();
    setAsked({ item, x: event.clientX, y: event.clientY });
  }
  const menu = asked && (
    <Menu
      trigger={<span aria-hidden style={{ position: "fixed", left: asked.x, top: asked.y }} />}
      aria-label="Hide files"
      aria-labelledby={undefined}
      onClose={() => setAsked(undefined)}
      refocus={() => asked.item.focus()}
    >
      {withAncestors(asked.item.dataset.path!).map((path) => (
        <MenuItem key={path} icon={EyeOff} onSelect={() => hide(path)}>
          Hide {path}
        </MenuItem>
      ))}
      <MenuNote>Hidden files are neither listed nor checked.</MenuNote>
    </Menu>
  );
  return { onContextMenu, menu };
}

export function HiddenPaths({ project }: { readonly project: Project }) {
  const { hidden } = project.config;
  if (hidden.length === 0) return null;
  return (
    <Group heading={`Hidden (${hiddenFilesOf(project).length})`} startsOpen={false}>
      {() =>
        hidden.map(({ name, value = name }, index) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            title={`Show ${value} again`}
            aria-label={`Show ${value} again`}
            onClick={() => commit(`Show ${value}`, (now) => unhide(now, index))}
          >
            <Eye aria-hidden />
            <span>{value}</span>
          </button>
        ))
      }
    </Group>
  );
}
