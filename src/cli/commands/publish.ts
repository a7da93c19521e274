import type { Command } from "commander";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../../core/export/index.ts";
import {
  type Binding,
  bindingOf,
  bindingsOf,
  checkHeldSize,
  codeModelsOf,
  CONFIG_FILE,
  hashOf,
  loadAll,
  type Project,
  usedTables,
} from "../../core/project/index.ts";
import { type Plugins, Runtime } from "../../core/runtime/index.ts";
import {
  companionsUsed,
  escapeHtml,
  pathsOf,
  type Published,
  PUBLISHED_META,
} from "../../core/share/index.ts";
import { fail, Failure } from "../../core/table/index.ts";
import { removeFile } from "../disk/held-files.ts";
import { expectFree, readTree, writeNewFiles } from "../disk/new-files.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { publicCode } from "../modules/public-code.ts";
import { tablesFolder } from "../project/nearby-config.ts";
import { uninterrupted } from "../terminal/interrupt.ts";
import { append, filled } from "../terminal/options.ts";
import { showStatus } from "../terminal/status-line.ts";

/** Lists what was written, which is all that publishing again may replace. */
const MANIFEST = ".balance-site";
const SITE_PATH = /^(assets\/)?\w[\w.-]*$/;
const PAGE = "index.html";

export function register(program: Command, plugins: Plugins): void {
  program
    .command("publish")
    .description("Write a static site of the workbench with a project's tables.")
    .argument("[folder]", "the folder of tables", ".")
    .option("--out <dir>", "where the site goes", filled, "site")
    .option("--table <name>", "also this table, which is not declared; may be repeated", append)
    .action((path: string, { out, table = [] }: { out: string; table?: string[] }) =>
      publish(tablesFolder(path), out, table, plugins),
    );
}

async function publish(folder: NodeFolder, out: string, named: string[], plugins: Plugins) {
  showStatus("Making the site");
  // None of the project's code is run, so none need be trusted.
  const project = await loadAll(await new Runtime({ ...plugins, folder }).open());
  const code = await publicCode(project, folder.root);
  const { tables, others } = publicFiles(project, folder.root, named, code.imports);
  // Opening a zip takes off the one folder that wraps its files, so it must be ours.
  const zip = zipOf(new Map([...tables].map(([path, bytes]) => [`tables/${path}`, bytes])));
  const published: Published = {
    name: folder.name,
    zip: `tables-${hashOf(zip)}.zip`,
    modules: code.file?.name,
  };
  const app = readTree(join(import.meta.dirname, "../app"));
  const meta = `<meta name="${PUBLISHED_META}" content="${escapeHtml(JSON.stringify(published))}" />`;
  const page = new TextDecoder().decode(app.get(PAGE)).replace("</head>", (end) => meta + end);
  const site = new Map<string, Uint8Array | string>(app).set(published.zip, zip).set(PAGE, page);
  if (code.file) site.set(code.file.name, code.file.text);
  await uninterrupted(() => replaceSite(out, site));

  console.error(`Anyone who can open the site can read:${list([...tables.keys()])}`);
  if (code.file) console.error(`They can also read this code:${list(code.sources)}`);
  if (code.commands.length > 0)
    console.error(
      `A site cannot start a command, so these models will not run there:${list(code.commands)}`,
    );
  if (others.length > 0)
    console.error(`Left out, unless you name them with --table:${list(others)}`);
  console.log(`Wrote the site to ${out}. Upload that folder to any web host.`);
  if (!project.config.site)
    console.error(`Then set "site" in ${CONFIG_FILE} to its address, and links will point there.`);
}

const list = (lines: readonly string[]) => lines.map((line) => `\n  ${line}`).join("");

/** A game's root holds keys and settings that read as tables, so none goes out unasked. */
function publicFiles(
  project: Project,
  root: string,
  named: readonly string[],
  imports: readonly string[],
) {
  if (project.config.unreadable) throw new Failure([project.config.unreadable]);
  const all = bindingsOf(project);
  const find = (name: string): Binding =>
    bindingOf(project, name) ??
    all.find(({ origin }) => origin.path === name) ??
    fail({ file: root }, `there is no table named ${name}.`);
  const isImported = ({ origin }: Binding) =>
    origin.files.every(({ path }) => imports.includes(path));
  const used = [
    ...usedTables(project),
    ...all.filter((each) => each.origin.files.length > 0 && isImported(each)),
  ];
  const isScript = (name: string) =>
    project.runtime.formats.isCompanion(name) && project.files.has(name);
  const chosen = [...used, ...named.filter((name) => !isScript(name)).map(find)];
  const { metadata, scripts } = companionsUsed(project, chosen);
  const paths = new Set([...pathsOf(chosen), ...metadata, ...named.filter(isScript), CONFIG_FILE]);
  const others = [
    ...all
      .filter(
        ({ origin }) =>
          origin.kind !== "inline" && !origin.files.some(({ path }) => paths.has(path)),
      )
      .map(({ name, origin }) => `${name} (${origin.path})`),
    ...scripts
      .filter((path) => !paths.has(path))
      .map((path) => `${path} (a script; without it, its defaults are blank)`),
  ];
  const hasCode = codeModelsOf(project).length > 0;
  if (all.length === 0 && !hasCode) fail({ file: root }, "there are no tables here to publish.");
  if (chosen.length === 0 && !hasCode) {
    const remedy = `Declare the public ones in ${CONFIG_FILE}, or name each with --table:`;
    fail({ file: root }, `nothing says which tables may be published. ${remedy}${list(others)}`);
  }

  const files = [...project.files.values()].filter(({ path }) => paths.has(path));
  checkHeldSize(root, files);
  const tables = new Map(
    files.map(({ path, bytes, unreadable = "" }) => [
      path,
      bytes ?? fail({ file: path }, unreadable),
    ]),
  );
  // An undeclared table's name depends on the names of the files around it.
  const site = project.withFiles(files);
  for (const { name, origin } of used) {
    if (bindingOf(site, name)?.origin.path === origin.path) continue;
    const message = `on the site it would not be named ${name}. Declare it in ${CONFIG_FILE}.`;
    fail({ file: origin.path }, message);
  }
  return { tables, others };
}

function replaceSite(out: string, files: ReadonlyMap<string, Uint8Array | string>): void {
  const manifest = join(out, MANIFEST);
  const listed = existsSync(manifest) ? readFileSync(manifest, "utf8").split(/\r?\n/) : [];
  const earlier = listed.filter((path) => SITE_PATH.test(path));
  const added = [...files.keys()].filter((path) => !earlier.includes(path));
  expectFree(out, added);
  for (const path of [...earlier, MANIFEST]) removeFile(join(out, path));
  writeNewFiles(out, new Map([[MANIFEST, `${[...files.keys()].join("\n")}\n`], ...files]));
}
