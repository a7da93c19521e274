import { create } from "zustand";
import type { FileInfo, Folder } from "../../core/project/folder.ts";
import {
  type Fetched,
  listingSchema,
  type Served,
  SERVED_META,
  servedSchema,
  unpackFiles,
} from "../../core/project/served.ts";

const PATHS_PER_REQUEST = 5000;
const RECONNECT_MS = 1000;

/** `replaced` when a server answers at this address, but for another folder. */
export const useConnection = create<"connected" | "lost" | "replaced">(() => "connected");

/** The folder of the `balance open` that sent this page, if one did. */
export function servedFolder(): Served | undefined {
  const content = document.querySelector(`meta[name="${SERVED_META}"]`)?.getAttribute("content");
  return content ? servedSchema.parse(JSON.parse(content)) : undefined;
}

interface Batch {
  /** Each path's place in the answer. */
  readonly places: Map<string, number>;
  readonly answer: Promise<Fetched[]>;
}

export class ServerFolder implements Folder {
  readonly name: string;
  private readonly base: string;
  private batch: Batch | undefined;

  constructor({ id, name }: Served) {
    this.name = name;
    this.base = `/folders/${id}`;
  }

  async list(): Promise<FileInfo[]> {
    return listingSchema.parse(await (await this.request("files")).json());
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

  async write(path: string, bytes: Uint8Array | undefined, expected: string | undefined) {
    const query = new URLSearchParams(expected === undefined ? { path } : { path, expected });
    await this.request(
      `file?${query.toString()}`,
      bytes ? { method: "PUT", body: new Blob([bytes.slice()]) } : { method: "DELETE" },
    );
  }

  /** A browser allows six connections to a server, so only tabs in sight hold one. */
  watch(onChange: () => void): () => void {
    let events: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const hangUp = () => {
      events?.close();
      clearTimeout(retry);
    };
    const listen = () => {
      hangUp();
      if (document.hidden) return;
      const source = (events = new EventSource(`${this.base}/changes`));
      source.addEventListener("message", () => {
        useConnection.setState("connected", true);
        onChange();
      });
      source.addEventListener("error", () => {
        const isRefused = source.readyState === source.CLOSED;
        hangUp();
        // Waiting first spares a page that is only being reloaded a flash of alarm.
        retry = setTimeout(() => {
          useConnection.setState(isRefused ? "replaced" : "lost", true);
          listen();
        }, RECONNECT_MS);
      });
    };
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      document.removeEventListener("visibilitychange", listen);
      hangUp();
      useConnection.setState("connected", true);
    };
  }

  private newBatch(): Batch {
    const places = new Map<string, number>();
    const answer = Promise.resolve().then(async () => {
      this.batch = undefined;
      const body = JSON.stringify([...places.keys()]);
      const response = await this.request("read", { method: "POST", body });
      return unpackFiles(new Uint8Array(await response.arrayBuffer()));
    });
    return { places, answer };
  }

  private async request(route: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(`${this.base}/${route}`, init).catch((error: unknown) => {
      throw new Error("the server does not answer", { cause: error });
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
}
