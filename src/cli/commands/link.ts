import { type Command, InvalidArgumentError } from "commander";
import { basename, dirname } from "node:path";
import { indexOf } from "../../core/formula/index.ts";
import {
  cellEdit,
  cellFaults,
  codeModelNamed,
  findModel,
  hasRulesFor,
  keysOf,
  type Project,
  simulationNamed,
} from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import {
  type Address,
  CHAT_LENGTH,
  encodeLink,
  isLocal,
  type Link,
  linkFile,
  type LinkSubject,
  linkUrl,
  makeLink,
  readAddress,
  revealedBy,
  subjectOf,
} from "../../core/share/index.ts";
import { fail, findNamed, foldName } from "../../core/table/index.ts";
import { writeNewFiles } from "../disk/new-files.ts";
import { tablesFolder } from "../project/nearby-config.ts";
import { openFolder, readProject } from "../project/read-project.ts";
import { usualUrl } from "../server/address.ts";
import { uninterrupted } from "../terminal/interrupt.ts";
import {
  append,
  distinctInputs,
  filled,
  inputOption,
  oneOf,
  spellingHint,
} from "../terminal/options.ts";
import { showStatus } from "../terminal/status-line.ts";

interface Options {
  readonly view?: string;
  readonly model?: string;
  readonly table?: string;
  readonly seed: string;
  readonly address?: string;
  readonly edit?: readonly string[];
  readonly selfContained?: boolean;
  readonly site?: string;
  readonly out?: string;
}

export function register(program: Command, plugins: Plugins): void {
  const { games = [], models = [] } = plugins;
  const views = games.flatMap((game) => game.views);
  const usual = views.find(({ isDefault }) => isDefault);
  const usualNote = usual ? `; ${usual.name} unless the folder has none` : "";
  const viewNames = ["curves", ...views.map(({ name }) => name), "model", "simulation", "survey"];
  const declared = distinctInputs([...games.flatMap((game) => game.models), ...models]);
  const command = program
    .command("link")
    .description("Print a link that shows a view, and proves it to its reader.")
    .argument("[folder]", "the folder of tables", ".")
    .addOption(oneOf(viewNames, "--view <name>", `what to show${usualNote}`))
    .option("--model <name>", "the simulation, module or command to show or to survey", filled)
    .option("--table <name>", "the table to open beside it")
    .option("--seed <text>", "the seed", "42")
    .option(
      "--address <parameters>",
      "any others of the page's, such as charts=Pacing or fight.hero=knight",
    )
    .option("--edit <table.row.column=value>", "an edit to propose; may be repeated", append)
    .option("--self-contained", "include the tables, for someone without the project")
    .option("--site <url>", "where it points (default: `site` in workbench.json)", readSite)
    .option("--out <file>", "write it as a new HTML file, for a link too long to paste", filled);
  command.optionsGroup("Inputs of the view's model:");
  for (const input of declared) command.addOption(inputOption(input));
  command.action(async (path: string, options: Options) => {
    showStatus("Making the link");
    const folder = tablesFolder(path);
    const project = await readProject(await openFolder(folder, plugins), (saved) =>
      (options.edit ?? []).reduce(withEdit, saved),
    );
    const hasUsual = usual && hasRulesFor(project, usual.shows({}).model);
    const viewOfModel = findModel(project, options.model ?? "")?.code ? "model" : "simulation";
    const view = options.view ?? (options.model ? viewOfModel : hasUsual ? usual.name : "curves");
    const site = options.site ?? project.config.site ?? usualUrl(folder);
    const given: Address = command.opts();
    const inputs = Object.fromEntries(declared.map(({ name }) => [name, given[name]]));
    const link = await readProject(project, () => checkedLink(project, view, inputs, options));
    await printLink(link, site, options.out);
  });
}

function checkedLink(project: Project, view: string, inputs: Address, options: Options): Link {
  const { table, seed, selfContained } = options;
  const extras: Address = { model: options.model, ...readAddress(options.address ?? "") };
  const address = { table, view, seed, ...inputs, ...extras };
  if (table !== undefined) project.table(table);
  const subject = subjectOf(project, address);
  const { model, charts } = extras;
  if (view === "simulation") simulationNamed(project, model ?? subject.settings.model ?? "");
  if (view === "model")
    codeModelNamed(project, model ?? fail({ file: "--model" }, "it is needed."));
  const own = Object.entries(extras).filter(([key]) =>
    key.startsWith(`${subject.settings.model}.`),
  );
  expectShown(subject, { ...inputs, ...Object.fromEntries(own), view: extras.view, model, charts });
  subject.fingerprint(project);
  return makeLink(project, address, selfContained);
}

async function printLink(link: Link, site: string, out: string | undefined): Promise<void> {
  const url = linkUrl(site, encodeLink(link));
  console.error(["Anyone with the link can read:", ...revealedBy(link)].join("\n  "));
  if (isLocal(url))
    console.error("It works only on this computer. Name a published site with --site.");
  if (out !== undefined)
    return uninterrupted(() =>
      writeNewFiles(dirname(out), new Map([[basename(out), linkFile(url)]])),
    );
  if (url.length > CHAT_LENGTH)
    console.error(
      `It has ${url.length} characters, too many for a chat. --out makes a file of it.`,
    );
  console.log(url);
}

/** The page passes over what it cannot use, but a script should hear of its mistake. */
function expectShown({ noun, settings }: LinkSubject, wanted: Address): void {
  for (const [name, value] of Object.entries(wanted)) {
    const place = { file: `${name} ${value}` };
    if (value === undefined) continue;
    if (!(name in settings)) fail(place, `this link shows a ${noun}, which has no such setting.`);
    if (foldName(settings[name] ?? "") !== foldName(value))
      fail(place, "there is none of that name.");
  }
}

/** The row is named by its key, which may itself hold dots, or else by its number from 1. */
function withEdit(project: Project, text: string): Project {
  const place = { file: `--edit ${text}` };
  const [, target = "", value = ""] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const [name = "", ...rest] = target.split(".");
  if (rest.length < 2) fail(place, "an edit is written like enemies.hound.attack=40.");
  const { name: table, columns, rowCount } = project.table(name);
  const columnAt = (start: number) => findNamed(columns, rest.slice(start).join("."));
  const split = rest.findIndex((_, start) => start > 0 && columnAt(start));
  const column =
    (split > 0 && columnAt(split)) ||
    fail(place, `${table} has no such column.${spellingHint(rest.at(-1) ?? "", columns)}`);
  if (column.origin !== "file")
    fail(place, `${column.name} is computed, so it has no cells to edit.`);
  const key = rest.slice(0, split).join(".");
  const row = indexOf(keysOf(project.catalog, table)).rowOf(key);
  if (row < 0) fail(place, `none of the ${rowCount} rows of ${table} is named ${key}.`);
  const edit = cellEdit(project, { table, row, column: column.name }, value, "script");
  const edited = project.apply([edit]);
  const fault = cellFaults(edited, table, column.name).get(row);
  return fault ? fail(place, fault) : edited;
}

function readSite(text: string): string {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return text;
  throw new InvalidArgumentError("It must begin with http:// or https://.");
}
