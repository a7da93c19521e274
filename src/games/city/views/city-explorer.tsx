import { useState } from "react";
import { MetricList } from "../../../app/preview/metric-list.tsx";
import { useCamera } from "../../../app/preview/scene/camera.ts";
import { SideBySide } from "../../../app/preview/scene/side-by-side.tsx";
import { navigate, useParameter } from "../../../app/state/address.ts";
import { Checkbox, Select } from "../../../app/ui/fields.tsx";
import { Message } from "../../../app/ui/message.tsx";
import { CITY_MEASURES, CONTRACT_MEASURES, metricsOf } from "../model/measures.ts";
import type { City } from "../model/parts/city.ts";
import { CityStage } from "./city-stage.tsx";
import { type Colouring, measuresFor } from "./scenes/colouring.ts";
import { ContractGrid } from "./contract-grid.tsx";
import { IntrusionPanel, NetworkLegend } from "./intrusion-panel.tsx";
import { MapLegend } from "./map-legend.tsx";
import { outlineOfContract } from "./scenes/map-scene.ts";
import { RefreshControl } from "./refresh-control.tsx";
import { Breadcrumbs } from "./breadcrumbs.tsx";
import { useScenes } from "./use-scenes.ts";
import styles from "./city.module.css";

/** As many metrics as fit on one line of a narrow pane. Hovering gives the rest. */
const AREA_STRIP = CITY_MEASURES.slice(0, 6);
const CONTRACT_STRIP = CONTRACT_MEASURES.slice(0, 6);

interface CityExplorerProps {
  readonly city: City;
  /** The same seed on the saved files, if edits have changed the rules. */
  readonly saved: City | undefined;
}

/** The city, one of its areas or one contract's network, as the address says. */
export function CityExplorer({ city, saved }: CityExplorerProps) {
  const scenes = useScenes(city, saved);
  const { focus, savedFocus, node, colouring, scene, savedScene, isChanged } = scenes;
  const { area, contract } = focus;
  const showsSaved = useParameter("saved") !== "off" && isChanged;
  const [selection, setSelection] = useState<{ area: number; row: number }>();
  const row =
    selection && selection.area === area?.number && area.contracts[selection.row]
      ? selection.row
      : undefined;
  const camera = useCamera(`${area?.number} ${contract?.number}`);
  const selected =
    area && !contract && row !== undefined ? outlineOfContract(area, row) : undefined;
  const savedStage = savedScene ? (
    <CityStage scene={savedScene} camera={camera} isSaved />
  ) : (
    <Message title="The saved city has no such contract">
      <p>Your edits added it. Untick Saved to see it at full width.</p>
    </Message>
  );
  const measures = contract ? CONTRACT_STRIP : AREA_STRIP;
  return (
    <>
      <div className={styles.bar}>
        <Breadcrumbs city={city} focus={focus} />
        {area && !contract && <RefreshControl city={city} area={area} />}
        <span className={styles.options}>
          {isChanged && (
            <Checkbox
              label="Saved"
              checked={showsSaved}
              onChange={(isOn) => navigate({ saved: isOn ? undefined : "off" })}
            />
          )}
          {!contract && <ColourSelect colouring={colouring} isInside={area !== undefined} />}
        </span>
      </div>
      <div className={styles.body}>
        <SideBySide world={(savedScene ?? scene).box} saved={showsSaved && savedStage}>
          <CityStage scene={scene} camera={camera} selected={selected} />
        </SideBySide>
        <div className={styles.notes}>
          {area && contract ? (
            <NetworkLegend area={area} contract={contract} />
          ) : (
            <MapLegend
              areas={area ? [area] : city.areas}
              inside={area}
              colouring={colouring}
              isComparing={saved !== undefined}
            />
          )}
          <div className={styles.metrics}>
            <MetricList
              measures={measures}
              edited={metricsOf(measures, focus.contracts)}
              saved={savedFocus && metricsOf(measures, savedFocus.contracts)}
            />
          </div>
          {area && !contract && (
            <ContractGrid
              key={area.number}
              area={area}
              selected={row}
              onSelect={(chosen) => setSelection({ area: area.number, row: chosen })}
            />
          )}
          {area && contract && <IntrusionPanel area={area} contract={contract} node={node} />}
        </div>
      </div>
    </>
  );
}

function ColourSelect({ colouring, isInside }: { colouring: Colouring; isInside: boolean }) {
  const choices = [{ name: "", label: "type" }, ...measuresFor(isInside)];
  return (
    <Select
      aria-label="Colour"
      title="What the colours show"
      value={colouring.scale?.measure.name ?? ""}
      options={choices.map(({ name, label }) => ({
        value: name,
        label: `By ${label.toLowerCase()}`,
      }))}
      onChange={(name) => navigate({ colour: name || undefined })}
    />
  );
}
