import { NodeFolder, openDirectory } from "../../../src/cli/library.ts";
import {
  cellEdit,
  cityModel,
  floorModel,
  invert,
  openProject,
  playtestModel,
  problemsOf,
  saveProject,
} from "../../../src/library/index.ts";

export async function throughLibrary({ directory }, record) {
  const heldMegabytes = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  async function timed(work, task) {
    const start = performance.now();
    const result = await task();
    record(work, { ms: performance.now() - start });
    return result;
  }
  const before = heldMegabytes();
  const folder = new NodeFolder(directory);
  const saved = await timed("open", () => openProject(folder));
  await timed("a sheet", () => saved.table("duels"));
  await timed("every problem", () => problemsOf(saved));
  const edit = cellEdit(saved, { table: "enemies", row: 4, column: "attack" }, 40);
  const edited = saved.apply([edit]);
  await timed("an edit, then the sheet", () => edited.table("duels"));
  await timed("then every problem", () => problemsOf(edited));
  await timed("undo, then the sheet", () => edited.apply(invert([edit])).table("duels"));
  record("held by both versions", { MB: heldMegabytes() - before });
  await timed("save", () => saveProject(edited, folder));

  const game = await openDirectory(directory);
  for (const model of [floorModel, cityModel, playtestModel]) {
    await timed(`${model.name}: rules and 100 runs`, async () => {
      const run = await game.generator(model);
      return Array.from({ length: 100 }, (_, seed) => run(String(seed)).metrics);
    });
  }
  await timed("a sheet as objects", () => game.rows("duels"));
}
