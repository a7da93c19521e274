import { vi } from "vitest";
import type { Browser } from "../cross-browser/browser.ts";
import { startDriver } from "./driver.ts";

/** WebDriver's codes for keys, and its name for an element's id. */
const KEYS = { Control: "\uE009", "\n": "\uE006" };
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const CAPABILITIES = {
  timeouts: { script: 120_000 },
  "webkitgtk:browserOptions": {
    args: ["--automation", "--enable-write-console-messages-to-stdout=true"],
  },
};

const stroke = (key: string, ...whileDown: object[]) => [
  { type: "keyDown", value: KEYS[key] ?? key },
  ...whileDown,
  { type: "keyUp", value: KEYS[key] ?? key },
];

/** Playwright drives only its own build of WebKit, Safari's engine. This is WebKitGTK. */
export async function launchWebKit(): Promise<Browser> {
  const { send, stop, errors } = await startDriver();
  const { sessionId } = await vi
    .waitFor(() => send("/status"), 30_000)
    .then(() => send("/session", { capabilities: { alwaysMatch: CAPABILITIES } }))
    .catch((error) => stop().then(() => Promise.reject(error)));
  const command = (path: string, body?: object) => send(`/session/${sessionId}/${path}`, body);
  const press = (actions: object[]) =>
    command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  return {
    errors,
    goto: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const found = await command("element", { using: "css selector", value: selector });
      await command(`element/${found[ELEMENT]}/click`, {});
    },
    type: (text) => press(Array.from(text).flatMap((key) => stroke(key))),
    pressWithControl: (key) => press(stroke("Control", ...stroke(key))),
    close: stop,
  };
}
