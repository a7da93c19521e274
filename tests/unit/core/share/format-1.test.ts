import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MODELS } from "../../../../src/games/index.ts";
import { decodeLink, findLink } from "../../../../src/core/share/encoding.ts";
import { filesIn, projectOf } from "../../support/projects.ts";
import { carriedBy, receive } from "./story.ts";

const FIXTURES = join(import.meta.dirname, "../../../fixtures");

// People keep links, so these are never made again: a change that breaks one needs a new format.
test.each([
  ["1-floor.txt", () => projectOf(filesIn(join(FIXTURES, "floors")))],
  ["1-curves-self-contained.txt", carriedBy],
  ["1-city-self-contained.txt", carriedBy],
])("%s is reproduced, unless its model has a new version", async (name, projectFor) => {
  const link = decodeLink(findLink(readFileSync(join(FIXTURES, "links", name), "utf8")));
  const isCurrent = link.models.every(
    ([model, version]) => MODELS.find((known) => known.name === model).version === version,
  );
  const { headline, detail } = await receive(link, await projectFor(link));
  expect(`${headline} ${detail}`).toMatch(isCurrent ? /^Reproduced exactly/ : /model is version/);
});
