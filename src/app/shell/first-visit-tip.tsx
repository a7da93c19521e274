import { Lightbulb, X } from "lucide-react";
import { useLayout } from "../state/layout.ts";
import { useWorkspace } from "../state/workspace.ts";
import { IconButton } from "../ui/button.tsx";
import styles from "./shell.module.css";

const dismiss = () => void useLayout.setState({ knowsTheLoop: true });

useWorkspace.subscribe(({ past }) => {
  if (past.length > 0 && !useLayout.getState().knowsTheLoop) dismiss();
});

/** Points out the main loop until the first edit. */
export function FirstVisitTip() {
  if (useLayout((layout) => layout.knowsTheLoop)) return null;
  return (
    <div className={styles.tip}>
      <Lightbulb aria-hidden />
      <p>Type over a number and the preview follows. Files change only on Save.</p>
      <IconButton icon={X} label="Hide this tip" onClick={dismiss} />
    </div>
  );
}
