import type { ReactNode } from "react";
import { closeDialog } from "../../ui/dialog.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import styles from "./builder.module.css";

interface BuilderDialogProps {
  readonly noun: "chart" | "target";
  readonly isNew: boolean;
  readonly isEdited: boolean;
  readonly canSubmit: boolean;
  /** What it still needs, where its preview does not say. */
  readonly hint?: string | undefined;
  /** Says whether it was written. */
  readonly onSubmit: () => boolean;
  /** A form and its preview. */
  readonly children: ReactNode;
}

export function BuilderDialog(props: BuilderDialogProps) {
  const { noun, isNew, isEdited, canSubmit, hint, onSubmit, children } = props;
  return (
    <FormDialog
      title={`${isNew ? "New" : "Edit"} ${noun}`}
      width={1000}
      isEdited={isEdited}
      actions={hint && <p className={styles.hint}>{hint}</p>}
      verb={isNew ? `Add ${noun}` : "Apply"}
      fault={canSubmit ? undefined : ""}
      onSubmit={() => onSubmit() && closeDialog()}
    >
      <div className={styles.builder}>{children}</div>
    </FormDialog>
  );
}
