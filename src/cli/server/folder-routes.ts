import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { MAX_FILE_BYTES } from "../../core/formats/limits.ts";
import { causeOf, type Folder } from "../../core/project/folder.ts";
import { z } from "../../core/table/zod.ts";

const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
/** How soon a page that has lost the server tries again. */
const RECONNECT_MS = 1000;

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

  // Many files in one round trip: a form with each file's bytes, or the cause of its failure.
  routes.post("/read", limitTo(MAX_REQUEST_BYTES), async (context) => {
    const paths = pathsSchema.safeParse(await context.req.json().catch(() => undefined)).data;
    if (!paths) return context.text("the request is not a list of paths", 400);
    const form = new FormData();
    for (const path of new Set(paths))
      form.append("file", await folder.read(path).then(blobOf, causeOf));
    return new Response(form);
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
      const announce = () => void stream.writeSSE({ data: "changed", retry: RECONNECT_MS });
      const stop = onChange(announce);
      // Files may have changed while the page was not listening.
      announce();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      stop();
    }),
  );
  return routes;
}

function blobOf(bytes: Uint8Array): Blob {
  return new Blob([bytes.slice()]);
}
