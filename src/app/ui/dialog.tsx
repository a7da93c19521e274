import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import {
  type ComponentProps,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { create } from "zustand";
import { Button } from "./button.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { FaultLine, FaultMessage, type FaultProps } from "./fault.tsx";
import { recoverFocus } from "./keys/focus.ts";
import { dismissRefusals, isRefusal, useNotices } from "./notices.ts";
import styles from "./overlay.module.css";

const useOpenDialog = create<{ readonly content: ReactNode }>(() => ({ content: null }));

/** Shows a component that draws a `Dialog`, in place of any that is open. It may be lazy. */
export function openDialog(content: ReactNode): void {
  if (content !== useOpenDialog.getState().content) dismissRefusals();
  useOpenDialog.setState({ content });
}

export function isDialogOpen(content: ReactNode): boolean {
  return useOpenDialog.getState().content === content;
}

/** Is aborted once this dialog, which is open, has been closed or replaced. */
export function closingOf(content: ReactNode): AbortSignal {
  const closing = new AbortController();
  const stopWatching = useOpenDialog.subscribe(() => isDialogOpen(content) || closing.abort());
  closing.signal.addEventListener("abort", stopWatching);
  return closing.signal;
}

/** Closes this dialog if it is still the open one, and leaves any refusal on screen. */
export function withdrawDialog(content: ReactNode): void {
  if (isDialogOpen(content)) useOpenDialog.setState({ content: null });
}

export function useIsDialogOpen(): boolean {
  return useOpenDialog(({ content }) => content !== null);
}

export function closeDialog(): void {
  openDialog(null);
}

interface DialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  /** In pixels. */
  readonly width?: number;
  /** Buttons for the foot, the main one last. */
  readonly actions?: ReactNode;
  /** Controls for the other end of the foot, such as Delete. */
  readonly sideActions?: ReactNode;
  /** Called by Enter in a field, and by a button of type `submit`. */
  readonly onSubmit?: () => void;
  /** It holds work that closing would lose, so Escape asks first. */
  readonly isEdited?: boolean;
  /** It takes the focus at once, but is seen only if it stays open. */
  readonly isLate?: boolean;
  readonly children?: ReactNode;
}

export function Dialog(props: DialogProps) {
  const { title, description, width = 480, actions, onSubmit, isEdited, children } = props;
  const [opener] = useState(document.activeElement);
  const [isAsking, setAsking] = useState(false);
  return (
    <Radix.Root open onOpenChange={closeDialog}>
      <Radix.Portal>
        <div className={clsx(styles.scrim, props.isLate && styles.late)} />
        <Radix.Content
          className={clsx(styles.dialog, props.isLate && styles.late)}
          style={{ width }}
          {...(description ? {} : { "aria-describedby": undefined })}
          onEscapeKeyDown={(event) => {
            if (!isEdited || isAsking) return;
            event.preventDefault();
            setAsking(true);
          }}
          onKeyDownCapture={(event) => event.key !== "Escape" && setAsking(false)}
          onPointerDown={() => setAsking(false)}
          // A stray click beside a half-filled form must not throw it away.
          onInteractOutside={(event) => onSubmit && event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            recoverFocus(opener);
          }}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              dismissRefusals();
              onSubmit?.();
            }}
          >
            <div className={styles.head}>
              <Radix.Title>{title}</Radix.Title>
              {description && <Radix.Description>{description}</Radix.Description>}
            </div>
            <div
              className={styles.body}
              onInputCapture={dismissRefusals}
              onKeyDownCapture={dismissRefusals}
              onClickCapture={dismissRefusals}
            >
              <ErrorBoundary>{children}</ErrorBoundary>
            </div>
            <Refusal />
            {actions && (
              <div className={styles.actions}>
                {props.sideActions && <div className={styles.side}>{props.sideActions}</div>}
                {isAsking && (
                  <p role="status" className={styles.asking}>
                    Escape again to discard your changes
                  </p>
                )}
                {actions}
              </div>
            )}
            <Button
              look="quiet"
              icon={X}
              aria-label="Close"
              className={styles.close}
              onClick={closeDialog}
            />
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Why the dialog's work was refused, above its buttons. The focus goes to the field at fault. */
function Refusal() {
  const notice = useNotices((notices) => notices.findLast(isRefusal));
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const faulty = "[aria-invalid=true], [data-invalid=true] [role=textbox]";
    line.current?.closest("form")?.querySelector<HTMLElement>(faulty)?.focus();
  }, [notice]);
  return (
    notice && (
      <p ref={line} role="alert" className={styles.refusal}>
        {notice.text}
      </p>
    )
  );
}

/** Until a dialog's code has arrived, what is typed for it must not land in a cell. */
function holdInput(event: Event): void {
  if (document.querySelector("[role=dialog]")) return;
  event.stopPropagation();
  if (!(event instanceof KeyboardEvent)) event.preventDefault();
  else if (event.key === "Escape") closeDialog();
}

/**
 * What lies under the dialogs. Their scrim keeps the pointer from it, so it does not inherit the
 * body's loss of pointer events, which would have all of it styled again as a dialog opens and closes.
 */
export function UnderDialogs(props: ComponentProps<"div">) {
  const isCovered = useIsDialogOpen();
  const wasCovered = useDeferredValue(isCovered);
  return <div {...props} style={{ pointerEvents: isCovered || wasCovered ? "auto" : undefined }} />;
}

export function DialogHost() {
  const content = useOpenDialog((open) => open.content);
  useLayoutEffect(() => {
    if (!content) return undefined;
    const listening = new AbortController();
    for (const type of ["keydown", "beforeinput", "paste"])
      addEventListener(type, holdInput, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [content]);
  return (
    <ErrorBoundary retryOn={content} fallback={FailedDialog}>
      {content}
    </ErrorBoundary>
  );
}

function FailedDialog(props: FaultProps) {
  return (
    <ErrorBoundary fallback={FaultLine}>
      <Dialog title="Can’t open this dialog">
        <FaultMessage {...props} />
      </Dialog>
    </ErrorBoundary>
  );
}
