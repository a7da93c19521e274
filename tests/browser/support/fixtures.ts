import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { ServedFolder } from "./served-folder.ts";

export { expect };

export const test = base.extend({
  /** Fails the test on any console error or page error, in any tab, unless a pattern allows it. */
  allowErrors: [
    async ({ context }, use) => {
      const errors = [];
      const allowed = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (fault) => errors.push(fault.error().stack ?? fault.error().message));
      await use((...patterns) => allowed.push(...patterns));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Serves a copy of the sample, or `files`, or with `sample: true` both. Gives a `ServedFolder`. */
  serve: async ({ context }, use) => {
    const folders = [];
    await use((contents) => {
      folders.push(new ServedFolder(contents));
      return folders.at(-1).start();
    });
    // A page that outlived its server would report the lost connection.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(folders.map((folder) => folder.remove()));
  },

  /** As `serve`, and opens the page on it, at an `address` such as `table=enemies&view=floor`. */
  open: async ({ page, serve }, use) => {
    await use(async ({ address = "", ...contents } = {}) => {
      const folder = await serve(contents);
      await page.goto(address ? `${folder.url}#${address}` : folder.url);
      await expectOpen(page);
      return folder;
    });
  },
});

/** Waits until a project is on screen. */
export async function expectOpen(page) {
  await expect(page).toHaveTitle(/ – Balance Workbench$/);
  await expect(page.locator("main > div > [aria-busy=true]")).toHaveCount(0);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(faults).toEqual([]);
}
