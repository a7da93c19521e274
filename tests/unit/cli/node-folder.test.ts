import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { NodeFolder } from "../../../src/cli/disk/node-folder.ts";
import { hashOf } from "../../../src/core/project/folder/folder.ts";

const [OLD, NEW] = ["id,hp\nrat,5\n", "id,hp\nrat,6\n"].map((text) =>
  new TextEncoder().encode(text),
);

function folderWith(...paths) {
  const root = fs.mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const put = (path) => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), OLD);
  };
  paths.forEach(put);
  return { folder: new NodeFolder(root), put, at: (path) => join(root, path) };
}

test("a game's repository lists only its tables", async () => {
  const others = [
    ".git/a.json",
    "node_modules/a.json",
    "Library/a.json",
    "ProjectSettings/a.txt",
    "a.png",
    "~$a.csv",
  ];
  const { folder } = folderWith("a.CSV", "Assets/b.json", ...others);
  expect((await folder.list()).map(({ path }) => path)).toEqual(["a.CSV", "Assets/b.json"]);
});

test("a write keeps the file's mode, and a link to it stays a link", async () => {
  const { folder, at } = folderWith("a.csv");
  fs.chmodSync(at("a.csv"), 0o664);
  fs.symlinkSync("a.csv", at("link.csv"));
  await folder.write("link.csv", NEW, hashOf(OLD));
  expect(await folder.read("a.csv")).toEqual(NEW);
  expect(fs.statSync(at("a.csv")).mode & 0o777).toBe(0o664);
  expect(fs.readdirSync(at(""))).toEqual(["a.csv", "link.csv"]);
});

test("a file that is read-only, changed or unexpected is left alone", async () => {
  const { folder, at } = folderWith("a.csv");
  await expect(folder.write("a.csv", NEW, hashOf(NEW))).rejects.toThrow("changed on disk");
  await expect(folder.write("a.csv", NEW, undefined)).rejects.toThrow("changed on disk");
  fs.chmodSync(at("a.csv"), 0o444);
  await expect(folder.write("a.csv", NEW, hashOf(OLD))).rejects.toThrow("it is read-only");
  await expect(folder.write("a.csv", undefined, hashOf(OLD))).rejects.toThrow("it is read-only");
  expect(await folder.read("a.csv")).toEqual(OLD);
});

test("a disk that fills up part of the way through a write leaves the old file", () => {
  const { at } = folderWith();
  const text = `id,hp\n${"rat,5\n".repeat(5000)}`;
  fs.writeFileSync(at("a.csv"), text);
  const set = `dist/node/balance.js set "$1" --row 1 --column hp --value 6`;
  const script = `ulimit -f 4; exec "$0" ${set}`;
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, at("a.csv")]);
  expect([status, stderr.toString()]).toEqual([
    2,
    expect.stringContaining("too big for this disk"),
  ]);
  expect(fs.readFileSync(at("a.csv"), "utf8")).toBe(text);
  expect(fs.readdirSync(at(""))).toEqual(["a.csv"]);
});

test("what is not a folder is refused in plain words", () => {
  const { at } = folderWith("a.csv");
  expect(() => new NodeFolder(at("missing"))).toThrow("there is no such folder");
  expect(() => new NodeFolder(at("a.csv"))).toThrow("this is a file");
});

test("watching follows directories that are made, and made again, after it began", async () => {
  const { folder, put, at } = folderWith("a.csv");
  const onChange = vi.fn();
  onTestFinished(folder.watch(onChange));
  const remake = () => {
    fs.rmSync(at("new"), { recursive: true });
    put("new/deep/b.csv");
  };
  const change = () => put("new/deep/b.csv");
  for (const act of [change, change, remake, change]) {
    onChange.mockClear();
    act();
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), { timeout: 20_000 });
  }
});
