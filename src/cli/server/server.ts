import { createAdaptorServer, type HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { html } from "hono/html";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import type { Server } from "node:net";
import { join } from "node:path";
import { type Served, SERVED_META } from "../../core/project/served.ts";
import type { NodeFolder } from "../node-folder.ts";
import { codeOf } from "../system-errors.ts";
import { idOf, LOOPBACK, urlAt, usualPort } from "./address.ts";
import { folderRoutes } from "./folder-routes.ts";
import { ownPageOnly } from "./own-page.ts";

const PORTS_TRIED = 50;

export interface Serving {
  readonly url: string;
  close(): void;
}

/**
 * Serves the built app and one folder on loopback. A browser keeps drafts by port, so with none
 * given each folder has its own usual one, whatever order the servers are started in.
 */
export async function serveFolder(
  folder: NodeFolder,
  appDirectory: string,
  port?: number,
): Promise<Serving> {
  const page = join(appDirectory, "index.html");
  if (!existsSync(page)) throw new Error("The app has not been built. Run `npm run build` first.");
  const id = idOf(folder);
  const served: Served = { id, name: folder.name, location: folder.root };
  const meta = await html`<meta name="${SERVED_META}" content="${JSON.stringify(served)}" />`;

  const listeners = new Set<() => void>();
  const onChange = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(ownPageOnly)
    .route(`/folders/${id}`, folderRoutes(folder, onChange))
    .all("/folders/*", (context) => context.text("the server now shows another folder", 410))
    .on("GET", ["/", "/index.html"], (context) =>
      context.html(readFileSync(page, "utf8").replace("</head>", (end) => meta.toString() + end)),
    )
    .get("*", serveStatic({ root: appDirectory }));

  const server = createAdaptorServer({ fetch: app.fetch });
  const bound = await listen(
    server,
    port ?? usualPort(folder),
    port === undefined ? PORTS_TRIED : 1,
  );
  const stopWatching = folder.watch(() => listeners.forEach((listener) => listener()));
  return {
    url: urlAt(bound),
    close() {
      stopWatching();
      server.close();
    },
  };
}

async function listen(server: Server, port: number, tries: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const code = codeOf(error);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (tries > 1) return listen(server, port + 1, tries - 1);
    const cause = code === "EACCES" ? "is reserved" : "is in use";
    throw new Error(`Port ${port} ${cause}. Choose another with --port.`, { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}
