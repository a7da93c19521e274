import { createStore, get, keys, promisifyRequest } from "idb-keyval";

/** How long a reloaded page waits for its former self to let go of its draft. */
const HANDOVER_MS = 1000;
const OWN_KEY = "balance-draft";

const store = createStore("balance-drafts", "drafts");

/** Pages served over plain HTTP from another machine have no locks. */
const locks: LockManager | undefined = navigator.locks;

/**
 * One tab's draft of one folder. Its tab holds a lock on it, which the browser lets go when the tab
 * closes or crashes. So a draft that can be locked is nobody's, and no tab touches another's.
 */
export interface Claim {
  readonly key: string;
  readonly release: () => void;
}

function claim(key: string, options: LockOptions): Promise<Claim | undefined> {
  if (!locks) return Promise.resolve({ key, release: () => undefined });
  return new Promise((settle) => {
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((release) => settle({ key, release })) : settle(undefined);
    locks.request(key, options, hold).catch(() => settle(undefined));
  });
}

export async function claimNewDraft(folderId: string): Promise<Claim> {
  // Keys sort by age, so that older drafts are restored first.
  const key = `${folderId}/${Date.now()}-${crypto.getRandomValues(new Uint32Array(1)).join("")}`;
  return (await claim(key, {})) ?? { key, release: () => undefined };
}

/** The folder's drafts that no open tab holds, this tab's former one first. */
export async function claimLeftDrafts(folderId: string): Promise<(Claim & { content: Blob })[]> {
  const own = sessionStorage.getItem(OWN_KEY);
  const all = (await keys<string>(store)).filter((key) => key.startsWith(`${folderId}/`));
  const claims = [...all.filter((key) => key === own), ...all.filter((key) => key !== own)].map(
    async (key) => {
      const wait =
        key === own ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true };
      const claimed = await claim(key, wait);
      const draft = claimed && (await get<string | Blob>(key, store));
      if (claimed && draft !== undefined) return [{ ...claimed, content: new Blob([draft]) }];
      claimed?.release();
      return [];
    },
  );
  return (await Promise.all(claims)).flat();
}

/** Stores a draft, or with no text removes it, and removes those it `replaces`, all or nothing. */
export async function storeDraft(
  key: string,
  text: string | Blob | undefined,
  replaces: readonly string[] = [],
) {
  sessionStorage.setItem(OWN_KEY, key);
  return store("readwrite", (drafts) => {
    if (text === undefined) drafts.delete(key);
    else drafts.put(text, key);
    for (const other of replaces) drafts.delete(other);
    // Left to commit by itself, it would be dropped if the page were closing.
    drafts.transaction.commit();
    return promisifyRequest(drafts.transaction);
  });
}

export async function foldersWithDrafts(): Promise<Set<string>> {
  return new Set((await keys<string>(store)).map((key) => key.slice(0, key.indexOf("/"))));
}
