import { execFileSync } from "node:child_process";
import { preview } from "vite";
import { expect, expectAccessible, expectOpen, test as base } from "../support/fixtures.ts";
import { cellOf, setCell } from "../support/grid.ts";
import { bannerOf, linkFrom, quietSample, withReader } from "./story.ts";

const test = base.extend(withReader);

test("a link made on localhost opens on the published site, on a phone", async ({
  page,
  serve,
  reader,
}, { outputDir }) => {
  const folder = await serve(quietSample({ "own/foes.csv": "id,hp\nrat,5\n" }));
  const command = ["dist/node/balance.js", "publish", folder.directory, "--out", outputDir];
  command.push("--table", "foes");
  execFileSync(process.execPath, command, { stdio: "pipe" });
  const host = await preview({
    configFile: false,
    appType: "mpa",
    base: "/studio/balance/",
    build: { outDir: outputDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    const [site] = host.resolvedUrls.local;
    const config = folder.text("workbench.json");
    folder.write("workbench.json", config.replace("{", `{ "site": "${site}",`));
    await page.goto(`${folder.url}#table=enemies&view=playtest&seed=5&runs=200`);
    await expectOpen(page);
    await setCell(page, 1, "hp", 31);
    await expect(page.getByRole("button", { name: "1 change" })).toBeVisible();
    const url = await linkFrom(page);
    expect(url.split("#")[0]).toBe(site);

    await reader.setViewportSize({ width: 375, height: 700 });
    await reader.goto(url);
    await expect(bannerOf(reader)).toContainText("Reproduced exactly.");
    await expect(reader.getByText("Win rate").first()).toBeVisible();
    await expect(reader.getByRole("tabpanel").getByRole("progressbar")).toBeHidden();
    const { width } = await reader.getByRole("region", { name: "Preview" }).boundingBox();
    expect(width).toBe(375);
    expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(reader);

    await reader.setViewportSize({ width: 1280, height: 720 });
    await reader.goto(`${site}#table=foes`);
    await expect(await cellOf(reader, "rat", "hp")).toHaveText("5");
    await reader.close();
  } finally {
    await host.close();
  }
});
