import type { ComponentProps } from "react";
import { attempt } from "../../core/project/index.ts";
import { Button } from "./button.tsx";
import { closeDialog, Dialog } from "./dialog.tsx";
import styles from "./overlay.module.css";

interface FormDialogProps extends ComponentProps<typeof Dialog> {
  /** The main button's text. */
  readonly verb: string;
  /** Why the form cannot be submitted as it stands. Empty when that goes without saying. */
  readonly fault?: string | undefined;
  /** Disables the main button, but leaves `onSubmit` to judge the latest typing, as this may lag. */
  readonly seemsInvalid?: boolean;
  /** The form opens filled in, so the focus starts on its main button. */
  readonly isSuggested?: boolean;
}

export function FormDialog(props: FormDialogProps) {
  const { verb, fault, seemsInvalid, isSuggested, actions, onSubmit, children, ...rest } = props;
  return (
    <Dialog
      {...rest}
      onSubmit={() => fault ?? onSubmit?.()}
      actions={
        <>
          {actions}
          <Button onClick={closeDialog}>Cancel</Button>
          <Button
            type="submit"
            look="primary"
            autoFocus={isSuggested}
            disabled={seemsInvalid || fault !== undefined}
          >
            {verb}
          </Button>
        </>
      }
    >
      {children}
      {fault && (
        <p role="alert" className={styles.fault}>
          {fault}
        </p>
      )}
    </Dialog>
  );
}

/** The message with which a check fails, if it does. */
export function refusalOf(check: () => unknown): string | undefined {
  const outcome = attempt(check);
  return outcome.status === "failed" ? outcome.problems[0]?.message : undefined;
}
