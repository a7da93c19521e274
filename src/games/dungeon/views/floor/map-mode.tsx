import { useState } from "react";
import { useCamera } from "../../../../app/preview/scene/camera.ts";
import { SideBySide } from "../../../../app/preview/scene/side-by-side.tsx";
import { ShownSide } from "../../../../app/state/reveal.ts";
import { Button } from "../../../../app/ui/button.tsx";
import { Segments } from "../../../../app/ui/fields.tsx";
import { Hint } from "../../../../app/ui/hint.tsx";
import type { FloorRun } from "../../floor/floor-run.ts";
import { FloorMap } from "./floor-map.tsx";
import { FloorLegend } from "./legend.tsx";
import { heatScale, OVERLAYS, useOverlays } from "./overlays.ts";
import { Readings } from "./readings.tsx";
import styles from "./floor.module.css";

const SIDES = [
  { value: "both", label: "Both" },
  { value: "saved", label: "Saved" },
  { value: "edited", label: "Edited" },
] as const;

interface MapModeProps {
  readonly run: FloorRun;
  readonly saved: FloorRun | undefined;
}

/** The floor with its overlays and readings, and the saved one beside it when edits have changed it. */
export function MapMode({ run, saved }: MapModeProps) {
  const camera = useCamera();
  const [overlays, toggle] = useOverlays();
  const [side, setSide] = useState<(typeof SIDES)[number]["value"]>("both");
  const before = saved?.fingerprint === run.fingerprint ? undefined : saved;
  const shown = before && side === "saved" ? before : run;
  const showsSaved = shown !== run;
  const scale = heatScale([run.floor, (before ?? run).floor], overlays);
  const mapOf = (which: FloorRun) => (
    <FloorMap
      run={which}
      name={which === run ? "Floor" : "Saved floor"}
      camera={camera}
      overlays={overlays}
      scale={scale}
    />
  );

  return (
    <ShownSide value={showsSaved ? "saved" : "preview"}>
      <div className={styles.mode} data-paired={before !== undefined && side === "both"}>
        <div className={styles.strip}>
          <div role="group" aria-label="Overlays" className={styles.chips}>
            {OVERLAYS.map(({ name, label, note }) => (
              <Hint key={name} text={note}>
                <Button
                  look="quiet"
                  aria-pressed={overlays.includes(name)}
                  onClick={() => toggle(name)}
                >
                  {label}
                </Button>
              </Hint>
            ))}
          </div>
          {before && <Segments label="Compare" value={side} options={SIDES} onChange={setSide} />}
        </div>
        {before && before.metrics.attempts !== run.metrics.attempts && (
          <p role="note" className={styles.notice}>
            The saved floor is attempt {before.metrics.attempts} and the edited one is attempt{" "}
            {run.metrics.attempts}, so their layouts are unrelated. Try another seed to see the edit
            alone.
          </p>
        )}
        <SideBySide
          world={(before ?? run).floor}
          saved={before && side === "both" && mapOf(before)}
        >
          {mapOf(shown)}
        </SideBySide>
        <FloorLegend floor={shown.floor} overlays={overlays} scale={scale} />
      </div>
      <Readings run={shown} saved={showsSaved ? undefined : saved} isSaved={showsSaved} />
    </ShownSide>
  );
}
