/** Runs every `*.bench.ts` beside this file, or those named after `npm run bench --`. */
import { cpus } from "node:os";

const wanted = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const [path, load] of Object.entries(import.meta.glob("./*.bench.ts"))) {
  const name = path.slice("./".length, -".bench.ts".length);
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await (await load()).default();
}
