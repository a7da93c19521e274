import { setErrorBanner } from "../state/error-banners.ts";
import { reopen } from "./choose-source.ts";
import { OWN_SOURCES, recentSources, type Source } from "./sources.ts";
import { OPEN_SOURCE_KEY, switchTo, useSource } from "./switching.ts";

/** Opens what this tab had open before a reload, or else what the page brings. */
export async function openFirstFolder(): Promise<void> {
  const last = await lastSource().catch(() => undefined);
  const needsClick =
    last?.kind === "handle" &&
    (await last.handle.queryPermission({ mode: "readwrite" })) !== "granted";
  if (last && !needsClick) await switchTo(() => last);
  if (useSource.getState().source) return;
  await switchTo(() => OWN_SOURCES[0]);
  if (!last || OWN_SOURCES.includes(last)) return;
  setErrorBanner("reopening", {
    text: needsClick
      ? `The browser needs your permission to open ${last.name} again. Its unsaved edits are kept.`
      : `${last.name} could not be opened again. Its unsaved edits are kept.`,
    actions: [
      { label: `Open ${last.name}`, run: () => reopen(last) },
      { label: "Not now", run: () => setErrorBanner("reopening", undefined) },
    ],
  });
}

async function lastSource(): Promise<Source | undefined> {
  const lastId = sessionStorage.getItem(OPEN_SOURCE_KEY);
  if (lastId === null) return undefined;
  const isLast = ({ id }: Source) => id === lastId;
  return OWN_SOURCES.find(isLast) ?? (await recentSources()).find(isLast);
}
