import { launch } from "puppeteer-core";
import which from "which";
import type { Browser } from "../cross-browser/browser.ts";
import { testBrowser } from "../cross-browser/suite.ts";

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that people have. */
async function launchFirefox(): Promise<Browser> {
  const names = process.env.BALANCE_FIREFOX
    ? [process.env.BALANCE_FIREFOX]
    : ["firefox-esr", "firefox"];
  const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath)
    throw new Error(
      `There is no ${names.join(" or ")}. Install Firefox, or name it in BALANCE_FIREFOX.`,
    );
  const firefox = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // With no name to look up, the browser cannot call home. The tests use 127.0.0.1.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
  const page = await firefox.newPage();
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  return {
    errors,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async pressWithControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    close: () => firefox.close(),
  };
}

testBrowser(launchFirefox);
