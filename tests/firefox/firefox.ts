import { launch } from "puppeteer-core";
import which from "which";

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that people have. */
export function launchFirefox() {
  const names = process.env.BALANCE_FIREFOX
    ? [process.env.BALANCE_FIREFOX]
    : ["firefox-esr", "firefox"];
  const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath)
    throw new Error(
      `There is no ${names.join(" or ")}. Install Firefox, or name it in BALANCE_FIREFOX.`,
    );
  return launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // With no name to look up, the browser cannot call home. The tests use 127.0.0.1.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}
