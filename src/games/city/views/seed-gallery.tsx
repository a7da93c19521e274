import { useCallback, useEffect, useMemo, useState } from "react";
import { Gallery, Thumbnail } from "../../../app/preview/gallery.tsx";
import { useInputReader } from "../../../app/preview/use-model.ts";
import { WhenReady } from "../../../app/results/when-ready.tsx";
import { type Address, navigate } from "../../../app/state/address.ts";
import { useOutcome } from "../../../app/state/use-outcome.ts";
import type { Project } from "../../../core/project/index.ts";
import { seedOfRun } from "../../../core/random/index.ts";
import { Failure, orFailure } from "../../../core/table/index.ts";
import { countOf, formatNumber } from "../../../core/text/index.ts";
import { cityModel, type CityRun } from "../model/city-model.ts";
import { colouringByType } from "./scenes/colouring.ts";
import { mapScene } from "./scenes/map-scene.ts";
import { usePalette } from "./scenes/palette.ts";

const SEED_COUNT = 16;
/** The address of a city's map, with nothing in it opened. */
const WHOLE_MAP = { show: undefined, area: undefined, contract: undefined, node: undefined };

/** The same rules on this seed and those that a batch would go on to. */
export function SeedGallery({ project, seed }: Readonly<{ project: Project; seed: string }>) {
  const readInputs = useInputReader(cityModel);
  const read = useCallback(
    (current: Project) => current.prepare(cityModel).with(readInputs(current)),
    [readInputs],
  );
  return (
    <WhenReady outcome={useOutcome(project, read)} subject="these cities">
      {(generate) => <Cities generate={generate} seed={seed} />}
    </WhenReady>
  );
}

function Cities({
  generate,
  seed,
}: Readonly<{ generate: (seed: string) => CityRun; seed: string }>) {
  const [runs, setRuns] = useState<readonly (readonly [seed: string, run: CityRun | Failure])[]>(
    [],
  );
  useEffect(() => {
    // A task for each city lets typing get in between them. The old ones stay until replaced.
    const build = (index: number) => {
      const own = seedOfRun(seed, index);
      const run = orFailure(() => generate(own));
      setRuns((shown) => shown.toSpliced(index, 1, [own, run]));
      if (index + 1 < SEED_COUNT) timer = setTimeout(() => build(index + 1));
    };
    let timer = setTimeout(() => build(0));
    return () => clearTimeout(timer);
  }, [generate, seed]);
  return (
    <Gallery label="Cities on other seeds" cardWidth="max(170px, 18vh)">
      {runs.map(([own, run], index) =>
        run instanceof Failure ? (
          <Thumbnail
            key={index}
            title={own}
            aspect={4 / 3}
            detail="The rules can’t be met."
            scene={undefined}
            problem={run.problems[0]}
            onOpen={() => navigate({ seed: own, ...WHOLE_MAP })}
          />
        ) : (
          <CityThumbnail key={index} run={run} isCurrent={own === seed} />
        ),
      )}
    </Gallery>
  );
}

interface CityThumbnailProps {
  readonly run: CityRun;
  readonly isCurrent: boolean;
  readonly detail?: string;
  /** What else to put in the address when it is opened. */
  readonly address?: Address;
}

export function CityThumbnail({ run, isCurrent, detail, address }: CityThumbnailProps) {
  const { seed, city, metrics } = run;
  const palette = usePalette();
  const scene = useMemo(
    () => mapScene(city, palette, { colouring: colouringByType(palette), isUnlabelled: true }),
    [city, palette],
  );
  const summary = `${countOf(metrics.contracts ?? 0, "contract")}, cost ${formatNumber(metrics.cost ?? 0)}`;
  return (
    <Thumbnail
      title={seed}
      aspect={4 / 3}
      detail={detail ?? summary}
      isCurrent={isCurrent}
      scene={scene}
      onOpen={() => navigate({ ...address, seed, ...WHOLE_MAP })}
    />
  );
}
