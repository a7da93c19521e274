import {
  type Folder,
  listingOf,
  listingSteps,
  MemoryFolder,
  peek,
  type Project,
  readFolder,
} from "../../core/project/index.ts";
import { Runtime, ThreadRunner, type Threads } from "../../core/runtime/index.ts";
import { pauser } from "../../core/table/index.ts";
import { pageHost } from "../code/page-host.ts";
import { useAddress } from "./address.ts";
import { WHEN_LARGE } from "./workers/when-large.ts";
import { installedPlugins } from "./plugins.ts";

const MAX_WORKERS = 8;
/** Of large columns that are no longer on screen. A worker has them too. */
const PAGE_BYTES_KEPT = 16e6;

const threads: Threads = {
  workerCount: Math.min(MAX_WORKERS, Math.max(1, navigator.hardwareConcurrency)),
  startWorker(onCrash) {
    const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
    // A script that could not be fetched gives a plain event, with no message.
    worker.addEventListener("error", ({ message }) =>
      onCrash(
        message
          ? `a worker crashed (${message})`
          : "the workbench’s server could not be reached. Start it again",
      ),
    );
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
};

/**
 * Opens a folder in a runtime whose studies and long jobs go to workers. A folder on disk is read
 * again as soon as it is watched, so its first screen need not wait for a search of a game's code.
 */
export async function openInPage(folder: Folder): Promise<Project> {
  const [runner, code] = [new ThreadRunner(threads), pageHost(folder)];
  const runtime = new Runtime({
    ...installedPlugins(),
    folder,
    runner,
    code,
    ...WHEN_LARGE,
    bytesKept: PAGE_BYTES_KEPT,
  });
  // Any other part of an address may be a link's, and need any table.
  const { table, ...rest } = useAddress.getState();
  const isPlain = Object.keys(rest).every((name) => name === "view" || name === "charts");
  const project = await runtime.open({ mayDefer: isPlain && !(folder instanceof MemoryFolder) });
  await new Promise((resume) => setTimeout(resume));
  const pause = pauser();
  for (const _ of listingSteps(project)) await pause();
  const { charts, targets, sheets, studies, tables } = project.config;
  const named = [
    table,
    ...[...charts, ...targets].map(({ value }) => value?.of),
    ...[...sheets, ...studies].flatMap(({ value }) => Object.values(value?.for ?? {})),
  ];
  const isMissing = (name: unknown) =>
    typeof name === "string" && !peek(() => listingOf(project, name));
  const isFileless = tables.some(({ value }) => !value?.file && !value?.rows);
  return isPlain && (named.some(isMissing) || isFileless) ? withEveryFile(project) : project;
}

/** The project with whatever its opening left for later. */
export async function withEveryFile(project: Project): Promise<Project> {
  return project.withFiles(await readFolder(project.runtime.folder, project.files));
}
