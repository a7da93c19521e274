import { parse } from "jsonc-parser";
import { readFileSync } from "node:fs";
import { expect } from "../support/fixtures.ts";

/** A page in a clean profile of its own. It closes before the servers stop. */
export const withReader = {
  reader: async ({ browser, serve: _serve, viewport }, use) => {
    const context = await browser.newContext({ viewport });
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (fault) => errors.push(fault.error().message));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
};

/** The sample without its targets, whose studies would otherwise run in every page. */
export function quietSample(files = {}, settings = {}) {
  const config = parse(readFileSync("balance-data/workbench.json", "utf8"));
  const text = JSON.stringify({ ...config, targets: [], ...settings });
  return { sample: true, files: { "workbench.json": text, ...files } };
}

export const bannerOf = (page) => page.getByRole("region", { name: "Link" });

export async function linkFrom(page, { isSelfContained = false, staysOpen = false } = {}) {
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox").setChecked(isSelfContained);
  const url = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  if (!staysOpen) await page.keyboard.press("Escape");
  return url;
}

/** All that the Floor view says of its floor. */
export async function floorOf(page) {
  const view = page.getByRole("tabpanel");
  await expect(view).toContainText(/path/i);
  return view.innerText();
}
