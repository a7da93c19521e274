import { create } from "zustand";
import {
  type Fetched,
  type FileInfo,
  type Folder,
  listingSchema,
  packWrites,
  pathsSchema,
  type Refusal,
  refusalsSchema,
  SERVED_META,
  type ServerInfo,
  serverInfoSchema,
  unpackFiles,
  type Write,
  writeOne,
} from "../../core/project/index.ts";
import { pauser } from "../../core/table/index.ts";
import { servedModules } from "../code/module-sources.ts";
import { ServedCommands } from "../code/served-commands.ts";

const PATHS_PER_REQUEST = 5000;
const POLL_MS = 200;
const RECONNECT_MS = 1000;
const ANSWER_MS = 10_000;

/** `replaced` when a server answers at this address, but for another folder or with another key. */
export const useConnection = create<"connected" | "lost" | "replaced">(() => "connected");

/**
 * The folder of the `balance open` that sent this page, if one did. The key moves from the address,
 * which gets shared, to storage that only this port's pages can read.
 */
export function servedFolder(): ServerInfo | undefined {
  const content = document.querySelector(`meta[name="${SERVED_META}"]`)?.getAttribute("content");
  if (!content) return undefined;
  const served = serverInfoSchema.parse(JSON.parse(content));
  history.replaceState(null, "", location.pathname + location.hash);
  return withStoredKey(served, served.key ? content : undefined);
}

/** Another tab may have been given the key since this one was loaded. */
function withStoredKey(served: ServerInfo, toStore?: string): ServerInfo {
  const item = `${SERVED_META}-${served.id}`;
  try {
    if (toStore) localStorage.setItem(item, toStore);
    return serverInfoSchema.safeParse(JSON.parse(localStorage.getItem(item) ?? "0")).data ?? served;
  } catch {
    // With storage switched off, the key lasts as long as the page.
    return served;
  }
}

export class ServerFolder implements Folder {
  readonly name: string;
  readonly modules = servedModules((route) => this.request(route));
  readonly commands = new ServedCommands(() => {
    const { id, key } = withStoredKey(this.served);
    return new WebSocket(`ws://${location.host}/folders/${id}/commands`, key);
  });
  private readonly served: ServerInfo;
  /** The reads that are about to be sent. `places` has each path's place in the answer. */
  private batch: { places: Map<string, number>; answer: Promise<Fetched[]> } | undefined;

  constructor(served: ServerInfo) {
    this.name = served.name;
    this.served = served;
  }

  async list(): Promise<FileInfo[]> {
    const response = await this.request("files");
    const pause = pauser();
    const listing = listingSchema.parse(await response.json());
    // A listing of thousands of files is long work, and so is what its caller does next.
    await pause();
    return listing;
  }

  /** Reads that are asked for together travel together. */
  async read(path: string): Promise<Uint8Array> {
    if (!this.batch || this.batch.places.size === PATHS_PER_REQUEST) this.batch = this.newBatch();
    const { places, answer } = this.batch;
    if (!places.has(path)) places.set(path, places.size);
    const file = (await answer)[places.get(path)!];
    if (!(file instanceof Uint8Array)) throw new Error(file);
    return file;
  }

  write(path: string, bytes: Uint8Array | undefined, expected: string | undefined) {
    return writeOne(this, { path, bytes, expected });
  }

  async writeAll(writes: readonly Write[]): Promise<Refusal[]> {
    const body = new Blob(packWrites(writes).map((part) => part.slice()));
    return refusalsSchema.parse(await (await this.request("write", body)).json());
  }

  async ignored(paths: readonly string[]): Promise<string[]> {
    return pathsSchema.parse(await (await this.request("ignored", JSON.stringify(paths))).json());
  }

  /** It polls: a browser allows six connections to a server, and open streams would use them up. */
  watch(onChange: () => void): () => void {
    let version: string | undefined;
    let isWatching = true;
    let failures = 0;
    const ask = async () => {
      const response = await this.send("version", { signal: AbortSignal.timeout(ANSWER_MS) });
      return response.ok ? { latest: await response.text() } : ("replaced" as const);
    };
    const poll = async () => {
      const answer = document.hidden ? undefined : await ask().catch(() => "lost" as const);
      if (!isWatching) return;
      if (typeof answer === "object") {
        useConnection.setState("connected", true);
        if (answer.latest !== version || failures > 0) onChange();
        [version, failures] = [answer.latest, 0];
      } else if (answer && ++failures > 1) {
        // One failure is no cause for alarm, as the page may only be reloading.
        useConnection.setState(answer, true);
      }
      setTimeout(() => isWatching && void poll(), failures > 0 ? RECONNECT_MS : POLL_MS);
    };
    void poll();
    return () => {
      isWatching = false;
      useConnection.setState("connected", true);
    };
  }

  private newBatch() {
    const places = new Map<string, number>();
    const answer = Promise.resolve().then(async () => {
      this.batch = undefined;
      const response = await this.request("read", JSON.stringify([...places.keys()]));
      return unpackFiles(new Uint8Array(await response.arrayBuffer()));
    });
    return { places, answer };
  }

  private async request(route: string, body?: BodyInit): Promise<Response> {
    const response = await this.send(route, body ? { method: "POST", body } : {});
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  private send(route: string, init: RequestInit): Promise<Response> {
    const { id, key = "" } = withStoredKey(this.served);
    const headers = { Authorization: `Bearer ${key}` };
    return fetch(`/folders/${id}/${route}`, { ...init, headers, cache: "no-store" }).catch(
      (error: unknown) => {
        throw new Error("the server does not answer", { cause: error });
      },
    );
  }
}
