import { TriangleAlert, Unplug } from "lucide-react";
import { useEffect } from "react";
import { causeOf } from "../../core/project/index.ts";
import { Button } from "./button.tsx";
import { Message } from "./message.tsx";
import { notify } from "./notices.ts";
import styles from "./message.module.css";

/** The errors of scripts and styles that could not be fetched, which each browser words its own way. */
const failedLoads = new WeakSet<object>();

export function noteFailedLoads(): void {
  addEventListener("vite:preloadError", ({ payload }) => failedLoads.add(payload));
  // A command that loads its code when it is run has no place on screen to fail in.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isFailedLoad(reason)) notify(faultText(reason), "error");
  });
}

function isFailedLoad(error: unknown): boolean {
  return error instanceof Error && failedLoads.has(error);
}

const RETRY_MS = 1000;

/** Nothing was fetched, so unlike a failed load this can be tried again. */
class Unreachable extends Error {}

function isReachable(): Promise<boolean> {
  return fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

/**
 * A browser remembers that a script failed to load until the page is reloaded, so none is asked of
 * a server that does not answer. A page that nobody has touched yet has just come from that server.
 */
export async function whenReachable<Module>(load: () => Promise<Module>): Promise<Module> {
  if (navigator.userActivation.hasBeenActive && !(await isReachable()))
    throw new Unreachable("the server does not answer");
  return load();
}

const UNLOADED = "This part of the workbench could not be loaded";
const REMEDY =
  "Its server has stopped, or now has a newer version. Once it is running, reload the page. Your edits are kept in this browser.";

const AWAITING = "Its server does not answer. This works again once the server is running.";

function remedyFor(error: unknown): string | undefined {
  return error instanceof Unreachable ? AWAITING : isFailedLoad(error) ? REMEDY : undefined;
}

/** Any error as a sentence or two. */
export function faultText(error: unknown): string {
  const remedy = remedyFor(error);
  return remedy ? `${UNLOADED}. ${remedy}` : `That failed, because ${causeOf(error)}.`;
}

/** Reloading with no server would swap a page that still works for the browser's error page. */
async function reload(): Promise<void> {
  if (await isReachable()) location.reload();
  else notify("The server still cannot be reached, so the page was left as it is.", "error");
}

export interface FaultProps {
  readonly error: unknown;
  readonly retry: () => void;
}

function Remedy({ error, retry }: FaultProps) {
  useEffect(() => {
    if (!(error instanceof Unreachable)) return undefined;
    const timer = setInterval(() => void isReachable().then((isUp) => isUp && retry()), RETRY_MS);
    return () => clearInterval(timer);
  }, [error, retry]);
  if (error instanceof Unreachable) return null;
  return isFailedLoad(error) ? (
    <Button onClick={() => void reload()}>Reload</Button>
  ) : (
    <Button onClick={retry}>Try again</Button>
  );
}

/** Stands in for a pane. */
export function FaultMessage(props: FaultProps) {
  const remedy = remedyFor(props.error);
  return remedy ? (
    <Message icon={Unplug} title={UNLOADED}>
      <p>{remedy}</p>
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
        {remedyFor(props.error)
          ? faultText(props.error)
          : `This part of the workbench failed: ${String(props.error)}`}
      </p>
      <Remedy {...props} />
    </div>
  );
}
