import { ErrorBoundary } from "./error-boundary.tsx";
import { FaultLine, FaultMessage, type FaultProps } from "./fault.tsx";
import { useOpenDialog } from "./open-dialog.ts";
import { overlays } from "./overlays.ts";

export { closeDialog, openDialog } from "./open-dialog.ts";

export const Dialog = overlays.part((module) => module.DialogFrame);

export function DialogHost() {
  const content = useOpenDialog((open) => open.content);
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
