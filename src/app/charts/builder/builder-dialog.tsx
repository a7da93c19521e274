import type { ReactNode } from "react";
import { FormDialog } from "../../grid/dialogs/form-dialog.tsx";
import { closeDialog } from "../../ui/dialog.tsx";
import styles from "./builder.module.css";

interface BuilderDialogProps {
  readonly noun: "chart" | "target";
  readonly isNew: boolean;
  readonly canSubmit: boolean;
  /** Says whether it was written. */
  readonly onSubmit: () => boolean;
  /** A form and its preview. */
  readonly children: ReactNode;
}

export function BuilderDialog({ noun, isNew, canSubmit, onSubmit, children }: BuilderDialogProps) {
  return (
    <FormDialog
      title={`${isNew ? "New" : "Edit"} ${noun}`}
      width={1000}
      verb={isNew ? `Add ${noun}` : "Apply"}
      fault={canSubmit ? undefined : ""}
      onSubmit={() => onSubmit() && closeDialog()}
    >
      <div className={styles.builder}>{children}</div>
    </FormDialog>
  );
}
