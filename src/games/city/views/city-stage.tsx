import type { CameraState } from "../../../app/preview/scene/camera.ts";
import { Pen } from "../../../app/preview/scene/pen.ts";
import { SceneStage, type Tip } from "../../../app/preview/scene/scene-stage.tsx";
import { formatNumber } from "../../../core/text/index.ts";
import { CITY_MEASURES, CONTRACT_MEASURES } from "../model/measures.ts";
import { goTo } from "./focus.ts";
import { nodeFacts, rulesBehind } from "./node-rules.ts";
import { usePalette } from "./scenes/palette.ts";
import type { CityScene, Spot } from "./scenes/scene.ts";

interface CityStageProps {
  readonly scene: CityScene;
  readonly camera: CameraState;
  /** Outlined while nothing is pointed at. */
  readonly selected?: Path2D | undefined;
  readonly isSaved?: boolean;
}

export function CityStage({ scene, camera, selected, isSaved = false }: CityStageProps) {
  const palette = usePalette();
  const overlay: CityScene["overlay"] = (context, zoom, hovered) => {
    const outline = hovered?.outline ?? selected;
    if (outline) new Pen(context, palette, zoom).stroke(outline, palette.accent, 2.5 / zoom);
  };
  const explain = (spot: Spot) => tipFor(spot, isSaved);
  return <SceneStage scene={{ ...scene, overlay }} camera={camera} tipFor={explain} />;
}

function tipFor({ area, contract, node }: Spot, isSaved: boolean): Tip {
  const onPick = () => goTo(area.number, contract?.number, node);
  if (contract && node !== undefined) {
    const rules = rulesBehind(area, contract, node);
    return {
      title: contract.nodes[node]!.device.name,
      subtitle: nodeFacts(contract, node),
      details: rules.map(({ text }, index) => <p key={index}>{text}</p>),
      // The address names a node of the edited network, which a saved node is not.
      ...(!isSaved && { hint: "Click for links to these rules", onPick }),
    };
  }
  return {
    title: contract ? contract.company : `Area ${area.number}`,
    subtitle: contract ? contract.building.name : area.type.name,
    details: (
      <dl>
        {(contract ? CONTRACT_MEASURES : CITY_MEASURES).map((measure) => {
          const value = measure.of(contract ? [contract] : area.contracts);
          return (
            <div key={measure.name}>
              <dt>{measure.label}</dt>
              <dd>{value === null ? "–" : formatNumber(value, measure.unit)}</dd>
            </div>
          );
        })}
      </dl>
    ),
    onPick,
  };
}
