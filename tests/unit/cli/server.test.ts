import * as fs from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { NodeFolder } from "../../../src/cli/disk/node-folder.ts";
import { serveFolder } from "../../../src/cli/server/server.ts";
import { hashOf } from "../../../src/core/project/folder/folder.ts";
import { packWrites } from "../../../src/core/project/folder/server-protocol.ts";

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

vi.stubEnv("XDG_STATE_HOME", at("state"));
const folder = new NodeFolder(at("game"));
const server = await serveFolder(folder, at("app"), 0);
const { origin, port, hostname, searchParams } = new URL(server.url);
const key = searchParams.get("key");
const authorization = `Bearer ${key}`;
const base = `/folders/${hash(folder.root)}`;
afterAll(() => {
  server.close();
  vi.unstubAllEnvs();
  fs.rmSync(root, { recursive: true });
});

/** Unlike `fetch`, it sends the path and the headers just as they are given. */
async function send(method, path, { body, headers = { origin, authorization } } = {}) {
  const response = await new Promise((resolve, reject) => {
    request({ hostname, port, method, path, headers, agent: false }, resolve)
      .on("error", reject)
      .end(body);
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function write(path, content, expected, headers) {
  const bytes = content && new TextEncoder().encode(content);
  const body = Buffer.concat(packWrites([{ path, bytes, expected: expected && hash(expected) }]));
  return send("POST", `${base}/write`, { body, headers });
}

test.each([{}, { authorization: "Bearer " }, { authorization: `Bearer ${"0".repeat(32)}` }])(
  "without the key (%j) nothing of the folder is read or written",
  async (given) => {
    const headers = { origin, ...given };
    const answers = await Promise.all([
      send("GET", `${base}/files`, { headers }),
      send("GET", `${base}/version`, { headers }),
      send("POST", `${base}/read`, { headers, body: '["foes.csv"]' }),
      write("foes.csv", "x", FOES, headers),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
    expect(fs.readFileSync(at("game/foes.csv"), "utf8")).toBe(FOES);
  },
);

test("only the printed address gets the key, which is kept private and in no cookie", async () => {
  const printed = await send("GET", `/?key=${key}`);
  expect(printed.body).toContain(key);
  expect(printed.headers["set-cookie"]).toBeUndefined();
  for (const path of ["/", "/?key=wrong"])
    expect((await send("GET", path)).body).not.toMatch(new RegExp(`${key}|game`));
  expect(fs.statSync(at("state/balance-workbench/secret")).mode & 0o077).toBe(0);
});

test("the page names its folder and comes with a policy against other scripts", async () => {
  const { body, headers } = await send("GET", "/", { headers: {} });
  expect(body).toContain('<meta name="balance-folder"');
  expect(headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
});

test("its own page can create, read and remove a table", async () => {
  expect((await write("new/pets.csv", FOES)).body).toBe("[]");
  expect((await send("POST", `${base}/read`, { body: '["new/pets.csv"]' })).body).toContain(FOES);
  expect((await write("new/pets.csv", undefined, FOES)).body).toBe("[]");
  expect(fs.readdirSync(at("game/new"))).toEqual([]);
});

test.each([
  { host: `elsewhere.test:${port}`, origin: `http://elsewhere.test:${port}` },
  { host: `localhost.elsewhere.test:${port}` },
  { host: "127.0.0.1:1" },
  { origin: "http://elsewhere.test" },
  { origin: "http://127.0.0.1:1" },
  { origin: "null" },
])("a request with the headers %j is refused", async (given) => {
  const headers = { authorization, ...given };
  const answers = await Promise.all([
    send("GET", "/", { headers }),
    send("GET", `${base}/files`, { headers }),
    write("foes.csv", "x", FOES, headers),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
});

test("nothing is written by a GET, without an Origin, or for another folder", async () => {
  expect((await send("GET", `${base}/write`)).status).toBe(410);
  expect((await write("foes.csv", "x", FOES, { authorization })).status).toBe(403);
  expect((await send("POST", "/folders/other/write", { body: "x" })).status).toBe(410);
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
    expect(JSON.parse((await write(path, "x", expected)).body)).toMatchObject([{ path }]);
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
  const headers = { origin, authorization, "content-length": 501 * 2 ** 20 };
  expect((await send("POST", `${base}/write`, { headers })).status).toBe(413);
  expect((await send("POST", `${base}/read`, { body: "{" })).status).toBe(400);
});

test("a folder that is being served is not served twice", async () => {
  for (const wanted of [undefined, 0, Number(port)])
    expect(await serveFolder(folder, at("app"), wanted)).toEqual({ url: server.url });
});

test("a folder comes back on its usual port with the same key, which is its own", async () => {
  const other = new NodeFolder(at("app"));
  const first = await serveFolder(other, at("app"));
  expect(first.url).not.toContain(key);
  first.close();
  const again = await serveFolder(other, at("app"));
  onTestFinished(() => again.close());
  expect(again.url).toBe(first.url);
  await expect(serveFolder(other, at("app"), Number(port))).rejects.toThrow("is in use");
});
