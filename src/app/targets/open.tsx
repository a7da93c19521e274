import type { TargetDeclaration } from "../../core/project/config/target-schema.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const TargetEditor = lazy(() => import("./target-editor.tsx"));

/** Edits the target at a position in `workbench.json`, or else makes one from these settings. */
export function openTargetEditor(start: number | Partial<TargetDeclaration> = {}): void {
  openDialog(<TargetEditor start={start} />);
}
