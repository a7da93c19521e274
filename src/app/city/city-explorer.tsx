import { useMemo } from "react";
import type { City } from "../../core/models/city/city.ts";
import { CONTRACT_MEASURES, measure } from "../../core/models/city/measures.ts";
import { MetricList } from "../preview/metric-list.tsx";
import { useCamera } from "../preview/pan-zoom-stage.tsx";
import { SideBySide } from "../preview/side-by-side.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { Checkbox, Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import styles from "./city.module.css";
import { colouringOf, measuresFor } from "./colouring.ts";
import { type Focus, focusIn } from "./focus.ts";
import { IntrusionPanel, NetworkLegend } from "./intrusion-panel.tsx";
import { MapLegend } from "./map-legend.tsx";
import { mapScene } from "./map-scene.ts";
import { networkScene } from "./network-scene.ts";
import type { Palette } from "./palette.ts";
import { RefreshControl } from "./refresh-control.tsx";
import { SceneStage } from "./scene-stage.tsx";
import type { Scene } from "./scene.ts";
import { Trail } from "./trail.tsx";

interface CityExplorerProps {
  readonly city: City;
  /** The same seed on the saved files, if edits have changed the rules. */
  readonly saved: City | undefined;
  readonly palette: Palette;
}

/** The city, one of its areas or one contract's network, as the address says. */
export function CityExplorer({ city, saved, palette }: CityExplorerProps) {
  const areaKey = useParameter("area");
  const contractKey = useParameter("contract");
  const nodeKey = useParameter("node");
  const colour = useParameter("colour");
  const shownSaved = useParameter("saved") === "off" ? undefined : saved;
  const { area, contract } = focusIn(city, { area: areaKey, contract: contractKey });
  const before =
    saved && focusIn(saved, { area: `${area?.number}`, contract: `${contract?.number}` });
  const [savedArea, savedContract] = [before?.area, before?.contract];
  const node = contract?.nodes[Number(nodeKey)] && Number(nodeKey);

  const colouring = useMemo(() => {
    const areas = area ? [area, savedArea ?? area] : [...city.areas, ...(saved?.areas ?? [])];
    return colouringOf(colour, areas, area !== undefined, palette);
  }, [area, savedArea, city, saved, colour, palette]);
  const scene = useMemo(
    () =>
      area && contract
        ? networkScene(area, contract, node)
        : mapScene(city, { colouring, inside: area, saved }),
    [area, contract, node, city, saved, colouring],
  );
  const savedScene = useMemo(() => {
    if (!shownSaved) return undefined;
    if (!contract) return mapScene(shownSaved, { colouring, inside: savedArea });
    return savedArea && savedContract ? networkScene(savedArea, savedContract, undefined) : "new";
  }, [shownSaved, contract, savedArea, savedContract, colouring]);

  const measures = contract ? CONTRACT_MEASURES : measuresFor(false);
  const metricsOf = (whole: City, focus: Focus) =>
    measure(
      measures,
      focus.contract
        ? [focus.contract]
        : (focus.area ? [focus.area] : whole.areas).flatMap((each) => each.contracts),
    );

  return (
    <>
      <div className={styles.bar}>
        <Trail city={city} focus={{ area, contract }} />
        {area && !contract && <RefreshControl area={area} />}
        <span className={styles.options}>
          {saved && (
            <Checkbox
              label="Saved"
              checked={shownSaved !== undefined}
              onChange={(isOn) => navigate({ saved: isOn ? undefined : "off" })}
            />
          )}
          {!contract && (
            <Select
              aria-label="Colour by"
              value={colouring.scale?.measure.name ?? ""}
              options={[
                { value: "", label: "Colour: type" },
                ...measuresFor(area !== undefined).map(({ name, label }) => ({
                  value: name,
                  label: `Colour: ${label.toLowerCase()}`,
                })),
              ]}
              onChange={(value) => navigate({ colour: value || undefined })}
            />
          )}
        </span>
      </div>
      <div className={styles.body}>
        <Stages
          key={`${area?.number} ${contract?.number}`}
          scene={scene}
          saved={savedScene}
          palette={palette}
        />
        <div className={styles.notes}>
          {area && contract ? (
            <NetworkLegend area={area} contract={contract} />
          ) : (
            <MapLegend
              areas={area ? [area] : city.areas}
              inside={area}
              colouring={colouring}
              palette={palette}
              isComparing={saved !== undefined}
            />
          )}
          <div className={styles.metrics}>
            <MetricList
              measures={measures}
              edited={metricsOf(city, { area, contract })}
              saved={saved && before && savedScene !== "new" ? metricsOf(saved, before) : undefined}
            />
          </div>
          {area && contract && <IntrusionPanel area={area} contract={contract} node={node} />}
        </div>
      </div>
    </>
  );
}

interface StagesProps {
  readonly scene: Scene;
  readonly saved: Scene | "new" | undefined;
  readonly palette: Palette;
}

/** Both stages pan and zoom together. */
function Stages({ scene, saved, palette }: StagesProps) {
  const camera = useCamera();
  const stage = (shown: Scene) => <SceneStage scene={shown} palette={palette} camera={camera} />;
  const missing = <Message title="The saved rules give this area fewer contracts" />;
  return (
    <SideBySide saved={saved === "new" ? missing : saved && stage(saved)}>
      {stage(scene)}
    </SideBySide>
  );
}
