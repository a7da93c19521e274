import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { MAX_FILE_BYTES } from "../../core/formats/limits.ts";
import { causeOf, type Folder } from "../../core/project/folder.ts";
import { packFiles } from "../../core/project/served.ts";
import { z } from "../../core/table/zod.ts";

const MAX_REQUEST_BYTES = 4 * 1024 * 1024;

const pathsSchema = z.array(z.string());

const limitTo = (maxSize: number) =>
  bodyLimit({
    maxSize,
    onError: (context) => context.text(`it is past the limit of ${maxSize / 2 ** 20} MB`, 413),
  });

/** A `Folder` over HTTP. The body of a refusal is its cause, in a designer's words. */
export function folderRoutes(folder: Folder, onChange: (listener: () => void) => () => void): Hono {
  const routes = new Hono();
  routes.onError((error, context) => context.text(causeOf(error), 409));

  routes.get("/files", async (context) => context.json(await folder.list()));

  routes.post("/read", limitTo(MAX_REQUEST_BYTES), async (context) => {
    const paths = pathsSchema.safeParse(await context.req.json().catch(() => undefined)).data;
    if (!paths) return context.text("the request is not a list of paths", 400);
    const files = [...new Set(paths)].map((path) => folder.read(path).catch(causeOf));
    const body = Buffer.concat(packFiles(await Promise.all(files)));
    return context.body(body, 200, { "Content-Type": "application/octet-stream" });
  });

  routes.on(["PUT", "DELETE"], "/file", limitTo(MAX_FILE_BYTES), async (context) => {
    const { path = "", expected } = context.req.query();
    const isPut = context.req.method === "PUT";
    const bytes = isPut ? new Uint8Array(await context.req.arrayBuffer()) : undefined;
    await folder.write(path, bytes, expected);
    return context.body(null, 204);
  });

  routes.get("/changes", (context) =>
    streamSSE(context, async (stream) => {
      const announce = () => void stream.writeSSE({ data: "changed" });
      const stop = onChange(announce);
      // Files may have changed while the page was not listening.
      announce();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      stop();
    }),
  );
  return routes;
}
