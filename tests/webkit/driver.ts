import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { programNamed } from "../unit/support/programs.ts";

/** The driver cannot choose a port and say which. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit's driver with a screen and a home of its own. `errors` fills from the console. */
export async function startDriver() {
  const webDriver = programNamed("WebKitWebDriver", "webkit2gtk-driver");
  const screenOptions = ["-displayfd", "1", "-screen", "0", "1280x800x24"];
  const screen = spawn(programNamed("Xvfb", "xvfb"), screenOptions);
  const [display] = await once(createInterface(screen.stdout), "line");
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "balance-webkit-"))];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${display}`,
    LANG: "C.UTF-8",
    // GTK would start a message bus, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    // With no graphics card, compositing would take most of the time.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = spawn(webDriver, [`--port=${port}`], { env });
  // The browser's processes share the driver's pipes, so these close when the last has gone.
  const closed = [screen, driver].map((child) => once(child, "close"));
  const errors: string[] = [];
  for (const stream of [driver.stdout, driver.stderr])
    createInterface(stream).on("line", (line) => /CONSOLE.* ERROR/.test(line) && errors.push(line));

  /** One WebDriver command. The clients on npm need a newer Node than ours. */
  async function send(path: string, body?: object) {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  /** The browser ends when its screen does. */
  async function stop(): Promise<void> {
    driver.kill();
    screen.kill();
    await Promise.all(closed);
    rmSync(home, { recursive: true, force: true });
  }

  return { send, stop, errors };
}
