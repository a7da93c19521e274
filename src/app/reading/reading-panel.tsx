import { FileCog, FileWarning } from "lucide-react";
import { useState } from "react";
import { bindingOf } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Badge } from "../ui/message.tsx";
import { Popover } from "../ui/popover.tsx";
import { fileReading, summaryOf } from "./summary.ts";
import styles from "./reading.module.css";

const ReadingForm = lazy(() => import("./reading-form.tsx"));

/** Says how a table's file was read, and opens the ways to overrule that. Nothing for a sheet. */
export function ReadingButton({ table }: { readonly table: string }) {
  const project = useDeferredProject();
  const [openFor, setOpenFor] = useState<string>();
  const binding = bindingOf(project, table);
  if (!binding || binding.origin.kind === "inline") return null;
  const file = fileReading(project, binding);
  const { outcome, warnings } = file;
  if (outcome.status === "pending") return null;

  const trigger =
    outcome.status === "failed" ? (
      <Button look="primary" icon={FileWarning} className={styles.trigger}>
        Choose how it is read
      </Button>
    ) : (
      <Button look="quiet" icon={FileCog} className={styles.trigger} title="How this file is read">
        Read as {summaryOf(file, outcome.value)}
        {warnings.length > 0 && <Badge tone="changed">{countOf(warnings.length, "warning")}</Badge>}
      </Button>
    );
  return (
    <Popover
      label="How this file is read"
      trigger={trigger}
      open={openFor === table}
      onOpenChange={(isOpen) => setOpenFor(isOpen ? table : undefined)}
    >
      <div className={styles.panel}>
        <ReadingForm file={file} onLeave={() => setOpenFor(undefined)} />
      </div>
    </Popover>
  );
}
