import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** These keep the browser from calling home. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** For `chromium.launch`. Installs a browser if there is none, and throws if that fails. */
export function launchOptions() {
  return { executablePath: named() ?? found() ?? install(), args: FLAGS };
}

function named() {
  const name = process.env.BALANCE_CHROMIUM;
  if (!name) return undefined;
  const path = which.sync(name, { nothrow: true });
  if (!path) throw new Error(`BALANCE_CHROMIUM names ${name}, which is not a program.`);
  return path;
}

function found() {
  const paths = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...paths, chromium.executablePath()].find((path) => path && existsSync(path));
}

function install() {
  console.error("There is no Chromium or Chrome on PATH. Installing Chromium.");
  const run = (program, ...parameters) =>
    spawnSync(program, parameters, {
      stdio: ["ignore", process.stderr, process.stderr],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--no-install-recommends", "chromium");
  } else {
    const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
    run(process.execPath, playwright, "install", "--no-shell", "chromium");
  }
  const path = found();
  if (path) return path;
  throw new Error("Chromium could not be installed. Install it, or name one in BALANCE_CHROMIUM.");
}
