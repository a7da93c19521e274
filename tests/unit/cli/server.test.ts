import * as fs from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { NodeFolder } from "../../../src/cli/node-folder.ts";
import { serveFolder } from "../../../src/cli/server/server.ts";
import { hashOf } from "../../../src/core/project/folder.ts";

const FOES = "id,hp\nrat,5\n";
const SECRET = "id,hp\nsecret,1\n";
const hash = (content) => hashOf(new TextEncoder().encode(content));

const root = fs.mkdtempSync(join(tmpdir(), "balance-"));
const at = (path) => join(root, path);
for (const directory of ["app", "game/.git"]) fs.mkdirSync(at(directory), { recursive: true });
fs.writeFileSync(at("app/index.html"), "<head></head>");
fs.writeFileSync(at("game/foes.csv"), FOES);
for (const path of ["secret.csv", "game/run.sh", "game/.git/secret.json"])
  fs.writeFileSync(at(path), SECRET);
fs.symlinkSync(at("secret.csv"), at("game/link.csv"));
fs.symlinkSync(at("game/run.sh"), at("game/script.csv"));
fs.symlinkSync(at("planted.csv"), at("game/dangling.csv"));
fs.symlinkSync(root, at("game/up"));

const folder = new NodeFolder(at("game"));
const server = await serveFolder(folder, at("app"), 0);
const { origin, port, hostname } = new URL(server.url);
const base = `/folders/${hash(folder.root)}`;
afterAll(() => {
  server.close();
  fs.rmSync(root, { recursive: true });
});

/** Unlike `fetch`, it sends the path and the headers just as they are given. */
async function send(method, path, { body, headers = { origin } } = {}) {
  const response = await new Promise((resolve, reject) => {
    request({ hostname, port, method, path, headers, agent: false }, resolve)
      .on("error", reject)
      .end(body);
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const fileAt = (path, expected) =>
  `${base}/file?${new URLSearchParams(expected ? { path, expected: hash(expected) } : { path })}`;

test("the page names its folder and comes with a policy against other scripts", async () => {
  const { body, headers } = await send("GET", "/", { headers: {} });
  expect(body).toContain('<meta name="balance-folder"');
  expect(headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
});

test("its own page can create, read and remove a table", async () => {
  expect((await send("PUT", fileAt("new/pets.csv"), { body: FOES })).status).toBe(204);
  expect((await send("POST", `${base}/read`, { body: '["new/pets.csv"]' })).body).toContain(FOES);
  expect((await send("DELETE", fileAt("new/pets.csv", FOES))).status).toBe(204);
  expect(fs.readdirSync(at("game/new"))).toEqual([]);
});

test.each([
  { host: `elsewhere.test:${port}`, origin: `http://elsewhere.test:${port}` },
  { host: `localhost.elsewhere.test:${port}` },
  { host: "127.0.0.1:1" },
  { origin: "http://elsewhere.test" },
  { origin: "http://127.0.0.1:1" },
  { origin: "null" },
])("a request with the headers %j is refused", async (headers) => {
  const answers = await Promise.all([
    send("GET", "/", { headers }),
    send("GET", `${base}/files`, { headers }),
    send("PUT", fileAt("foes.csv", FOES), { headers, body: "x" }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
});

test("nothing is written by a GET, without an Origin, or for another folder", async () => {
  const path = fileAt("foes.csv", FOES);
  expect((await send("GET", path)).status).toBe(410);
  expect((await send("PUT", path, { headers: {}, body: "x" })).status).toBe(403);
  expect((await send("PUT", path.replace(base, "/folders/other"), { body: "x" })).status).toBe(410);
  expect(fs.readFileSync(at("game/foes.csv"), "utf8")).toBe(FOES);
});

test.each([
  "../secret.csv",
  "new/../../secret.csv",
  "..\\secret.csv",
  at("secret.csv"),
  "link.csv",
  "up/secret.csv",
  "up/planted.csv",
  "dangling.csv",
  "script.csv",
  "run.sh",
  ".git/secret.json",
])("%s is out of reach", async (path) => {
  const read = await send("POST", `${base}/read`, { body: JSON.stringify([path]) });
  expect(read.body).not.toContain(SECRET);
  for (const expected of [SECRET, undefined])
    expect((await send("PUT", fileAt(path, expected), { body: "x" })).status).toBe(409);
  expect(JSON.parse((await send("GET", `${base}/files`)).body)).toMatchObject([
    { path: "foes.csv" },
  ]);
  expect(fs.existsSync(at("planted.csv"))).toBe(false);
});

test.each(["/../secret.csv", "/%2e%2e/secret.csv", "/..%2fsecret.csv", "/..%5csecret.csv"])(
  "the app's files do not lead to %s",
  async (path) => expect((await send("GET", path)).status).toBeOneOf([400, 404]),
);

test("a request that is too big or malformed is refused", async () => {
  const headers = { origin, "content-length": 101 * 2 ** 20 };
  expect((await send("PUT", fileAt("big.csv"), { headers })).status).toBe(413);
  expect((await send("POST", `${base}/read`, { body: "{" })).status).toBe(400);
});

test("a folder comes back on its usual port, or takes another while that is in use", async () => {
  const first = await serveFolder(folder, at("app"));
  const second = await serveFolder(folder, at("app"));
  expect(second.url).not.toBe(first.url);
  for (const each of [first, second]) each.close();
  const again = await serveFolder(folder, at("app"));
  onTestFinished(() => again.close());
  expect(again.url).toBe(first.url);
  await expect(serveFolder(folder, at("app"), Number(port))).rejects.toThrow("is in use");
});
