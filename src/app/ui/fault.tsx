import { TriangleAlert, Unplug } from "lucide-react";
import { Button } from "./button.tsx";
import { Message } from "./message.tsx";
import { notify } from "./notices.ts";
import styles from "./message.module.css";

/** The errors of scripts and styles that could not be fetched, which each browser words its own way. */
const failedLoads = new WeakSet<object>();

addEventListener("vite:preloadError", ({ payload }) => failedLoads.add(payload));

function isFailedLoad(error: unknown): boolean {
  return error instanceof Error && failedLoads.has(error);
}

const UNLOADED = "This part of the workbench could not be loaded";
const REMEDY =
  "Its server has stopped, or now has a newer version. Once it is running, reload the page. Your edits are kept in this browser.";

// A command that loads its code when it is run has no place on screen to fail in.
addEventListener("unhandledrejection", ({ reason }) => {
  if (isFailedLoad(reason)) notify(`${UNLOADED}. ${REMEDY}`, "error");
});

/** Reloading with no server would swap a page that still works for the browser's error page. */
async function reload(): Promise<void> {
  try {
    await fetch(location.href, { cache: "no-store" });
    location.reload();
  } catch {
    notify("The server still cannot be reached, so the page was left as it is.", "error");
  }
}

export interface FaultProps {
  readonly error: unknown;
  readonly retry: () => void;
}

/** A browser remembers that a script failed to load, so only reloading tries it again. */
function Remedy({ error, retry }: FaultProps) {
  return isFailedLoad(error) ? (
    <Button onClick={() => void reload()}>Reload</Button>
  ) : (
    <Button onClick={retry}>Try again</Button>
  );
}

/** Stands in for a pane. */
export function FaultMessage(props: FaultProps) {
  return isFailedLoad(props.error) ? (
    <Message icon={Unplug} title={UNLOADED}>
      <p>{REMEDY}</p>
      <Remedy {...props} />
    </Message>
  ) : (
    <Message icon={TriangleAlert} title="This part of the workbench failed">
      <p>Your edits are safe, and can still be saved.</p>
      <code>{String(props.error)}</code>
      <Remedy {...props} />
    </Message>
  );
}

/** Stands in for a bar or a banner. */
export function FaultLine(props: FaultProps) {
  return (
    <div role="alert" className={styles.faultLine}>
      <TriangleAlert aria-hidden />
      <p>
        {isFailedLoad(props.error)
          ? `${UNLOADED}. ${REMEDY}`
          : `This part of the workbench failed: ${String(props.error)}`}
      </p>
      <Remedy {...props} />
    </div>
  );
}
