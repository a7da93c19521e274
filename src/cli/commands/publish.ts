import type { Command } from "commander";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../../core/export/zip.ts";
import { bindingsOf } from "../../core/project/bindings.ts";
import { hashOf } from "../../core/project/folder.ts";
import { loadFiles, openProject } from "../../core/project/open.ts";
import type { Project } from "../../core/project/project.ts";
import { CONFIG_FILE } from "../../core/project/schema/workbench.ts";
import { checkHeldSize } from "../../core/project/unzip.ts";
import { escapeHtml } from "../../core/share/link-file.ts";
import { type Published, PUBLISHED_META } from "../../core/share/published.ts";
import { fail, Failure } from "../../core/table/problem.ts";
import { expectFree, readTree, writeNewFiles } from "../new-files.ts";
import { tablesFolder } from "../nearby-config.ts";
import type { NodeFolder } from "../node-folder.ts";
import { filled } from "../options.ts";

/** Lists what was written, which is all that publishing again may replace. */
const MANIFEST = ".balance-site";
const SITE_PATH = /^(assets\/)?\w[\w.-]*$/;
const PAGE = "index.html";

export function register(program: Command): void {
  program
    .command("publish")
    .description("Write a static site of the workbench with a project's tables.")
    .argument("[folder]", "the folder of tables", ".")
    .option("--out <dir>", "where the site goes", filled, "site")
    .action((path: string, { out }: { out: string }) => publish(tablesFolder(path), out));
}

async function publish(folder: NodeFolder, out: string): Promise<void> {
  const project = await openProject(folder);
  const tables = await tableFiles(project, folder);
  // Opening a zip takes off the one folder that wraps its files, so it must be ours.
  const zip = zipOf(new Map([...tables].map(([path, bytes]) => [`tables/${path}`, bytes])));
  const published: Published = { name: folder.name, zip: `tables-${hashOf(zip)}.zip` };
  const app = readTree(join(import.meta.dirname, "../app"));
  const meta = `<meta name="${PUBLISHED_META}" content="${escapeHtml(JSON.stringify(published))}" />`;
  const page = new TextDecoder().decode(app.get(PAGE)).replace("</head>", (end) => meta + end);
  replaceSite(
    out,
    new Map<string, Uint8Array | string>([...app, [published.zip, zip], [PAGE, page]]),
  );

  console.error(["Anyone who can open the site can read:", ...tables.keys()].join("\n  "));
  console.log(`Wrote the site to ${out}. Upload that folder to any web host.`);
  if (!project.config.site)
    console.error(`Then set "site" in ${CONFIG_FILE} to its address, and links will point there.`);
}

/** Files that hold no table, such as a game's other JSON, stay private. */
async function tableFiles(project: Project, folder: NodeFolder): Promise<Map<string, Uint8Array>> {
  if (project.config.unreadable) throw new Failure([project.config.unreadable]);
  const held = new Set(bindingsOf(project).flatMap(({ origin }) => origin.files));
  if (held.size === 0) fail({ file: folder.root }, "there are no tables here to publish.");
  const wanted = [...project.files.values()].filter(
    (file) => held.has(file) || file.path === CONFIG_FILE,
  );
  checkHeldSize(folder.root, wanted);
  const files = await loadFiles(
    project,
    folder,
    wanted.map(({ path }) => path),
  );
  return new Map(
    files.map(({ path, bytes, unreadable = "" }) => [
      path,
      bytes ?? fail({ file: path }, unreadable),
    ]),
  );
}

function replaceSite(out: string, files: ReadonlyMap<string, Uint8Array | string>): void {
  const manifest = join(out, MANIFEST);
  const listed = existsSync(manifest) ? readFileSync(manifest, "utf8").split(/\r?\n/) : [];
  const earlier = listed.filter((path) => SITE_PATH.test(path));
  expectFree(
    out,
    [...files.keys()].filter((path) => !earlier.includes(path)),
  );
  for (const path of [...earlier, MANIFEST]) rmSync(join(out, path), { force: true });
  writeNewFiles(out, new Map([[MANIFEST, `${[...files.keys()].join("\n")}\n`], ...files]));
}
