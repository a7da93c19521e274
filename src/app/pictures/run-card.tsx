import { useEffect, useMemo, useState } from "react";
import type { CodeModel, Inputs, Model, Run } from "../../core/model/index.ts";
import { modelNamed, peek, type Project } from "../../core/project/index.ts";
import { type Problem, valueText } from "../../core/table/index.ts";
import { formatNumber } from "../../core/text/index.ts";
import { Thumbnail } from "../preview/gallery.tsx";
import { ScenePicture } from "../preview/scene/scene-picture.tsx";
import type { Scene } from "../preview/scene/scene.ts";
import { useParameter } from "../state/address.ts";
import { problemsIn, useOutcome } from "../state/use-outcome.ts";
import { useStable } from "../ui/hooks/use-stable.ts";
import { mapScene } from "./map/map-scene.ts";
import { layoutOf } from "./network/layout.ts";
import { networkScene } from "./network/network-scene.ts";
import { usePalette } from "./marks/palette.ts";

const METRICS_SHOWN = 2;
/** A very long or tall map is framed, so that its card keeps a usable shape. */
const ASPECTS = { least: 0.75, most: 2 };
const PIN_SIZE = { width: 56, height: 56 };

export interface SeedProps {
  readonly project: Project;
  readonly model: CodeModel;
  readonly inputs: Inputs;
  readonly seed: string;
}

/** Which of a run's pictures the address asks for. A run with one has no choice. */
export function usePictureOf(run: Run | undefined) {
  const wantsNetwork = useParameter("picture") === "network";
  const network = wantsNetwork || !run?.map ? run?.network : undefined;
  return { network, map: network ? undefined : run?.map };
}

/** The last result stays until the next has come. It bypasses the runtime, which keeps few whole runs. */
function useSmallPicture({ project, model, inputs: given, seed }: SeedProps) {
  const rules = peek(() => project.prepare(model));
  const inputs = useStable(given);
  const [made, setMade] = useState<{ run?: Run; problem?: Problem | undefined }>({});
  useEffect(() => {
    const leave = new AbortController();
    const show = (result: typeof made) => leave.signal.aborted || setMade(result);
    const make = async () => rules && show({ run: await rules.with(inputs)(seed, leave.signal) });
    make().catch((error: unknown) => show({ problem: problemsIn(error)[0] }));
    return () => leave.abort();
  }, [rules, inputs, seed]);
  const { map, network } = usePictureOf(made.run);
  const palette = usePalette();
  const scene = useMemo((): Scene<number> | undefined => {
    if (network) return networkScene(layoutOf(network), palette, { hidesLabels: true });
    return map && mapScene(map, palette);
  }, [map, network, palette]);
  return { ...made, scene };
}

interface RunCardProps extends SeedProps {
  readonly title: string;
  /** The run's first metrics unless stated. */
  readonly remark?: string;
  readonly isCurrent?: boolean;
  readonly onOpen: () => void;
}

/** One seed of a studio's own model, for a gallery. */
export function RunCard({ title, remark, isCurrent, onOpen, ...seed }: RunCardProps) {
  const { run, problem, scene } = useSmallPicture(seed);
  const whole = useOutcome(seed.project, modelNamed, seed.model.name);
  const model = whole.status === "ready" ? whole.value : seed.model;
  const detail = problem ? "It fails." : (remark ?? summaryOf(model, run));
  if (run && !scene) {
    return (
      <li>
        <button type="button" aria-current={isCurrent} onClick={onOpen}>
          <strong>{title}</strong> <small>{detail}</small>
        </button>
      </li>
    );
  }
  const shape = run?.map && scene ? scene.box.width / scene.box.height : scene ? 1 : 4 / 3;
  const aspect = Math.max(ASPECTS.least, Math.min(ASPECTS.most, shape));
  return <Thumbnail {...{ title, detail, scene, aspect, isCurrent, onOpen }} problem={problem} />;
}

function summaryOf({ metrics }: Model, run: Run | undefined): string {
  const lines = Object.entries(run?.metrics ?? {}).slice(0, METRICS_SHOWN);
  return lines
    .map(([name, value]) => {
      const { label = name, unit } = metrics.find((known) => known.name === name) ?? {};
      const text = typeof value === "number" ? formatNumber(value, unit) : valueText(value);
      return `${label} ${text || "–"}`;
    })
    .join("\n");
}

export function PinPicture(props: SeedProps) {
  const { scene } = useSmallPicture(props);
  const density = devicePixelRatio;
  return scene && <ScenePicture {...{ scene, density }} size={PIN_SIZE} style={PIN_SIZE} />;
}
