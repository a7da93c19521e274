import { test } from "../support/fixtures.ts";
import { TAVERN } from "./tavern.ts";
import { Walk } from "./walk.ts";

const FOLDERS = { sample: undefined, tavern: { files: TAVERN } };

/** `BALANCE_WALK=1-50x200` takes 200 steps from each of the seeds 1 to 50, and `7x200` from one. */
const [, first, last = first, steps] =
  /^(\d+)(?:-(\d+))?x(\d+)$/.exec(process.env.BALANCE_WALK ?? "1x40") ?? [];
if (!steps) throw new Error("BALANCE_WALK gives seeds and steps, as 1-50x200 does.");

for (let seed = Number(first); seed <= Number(last); seed++) {
  for (const [name, contents] of Object.entries(FOLDERS)) {
    test(`a random walk through the ${name}, from seed ${seed}`, async ({ page, serve }) => {
      test.setTimeout(90_000 + Number(steps) * 5000);
      const walk = await Walk.start(page, await serve(contents), `${name} ${seed}`);
      await walk.run(Number(steps));
    });
  }
}
