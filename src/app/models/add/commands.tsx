import { FileCode, SquareTerminal } from "lucide-react";
import { inGroup } from "../../commands/command.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { RecipeRequest } from "./recipes.ts";

const CodeDialog = lazy(() => import("./code-dialog.tsx"));

export function openCodeRecipe(kind: RecipeRequest["kind"]): void {
  openDialog(<CodeDialog kind={kind} />);
}

export const commands = inGroup("Model", [
  { label: "Add a module…", icon: FileCode, run: () => openCodeRecipe("module") },
  { label: "Add a command…", icon: SquareTerminal, run: () => openCodeRecipe("command") },
]);
