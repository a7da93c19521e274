import { Badge, ProgressBar } from "../../../../../app/ui/message.tsx";
import type { Replay, ReplayFrame } from "../../../playtest/replay/replay.ts";
import styles from "./replay.module.css";

const OUTCOMES = {
  won: <Badge tone="success">Won</Badge>,
  lost: <Badge tone="danger">Lost</Badge>,
  stalled: <Badge tone="changed">Stalled</Badge>,
};

interface SquadStateProps {
  readonly replay: Replay;
  readonly frame: ReplayFrame;
  readonly fingerprint: string;
}

export function SquadState({ replay, frame, fingerprint }: SquadStateProps) {
  const allies = frame.pieces.filter(({ role }) => role === "hero" || role === "captive");
  const gauges = [
    ...allies.map(({ name, hp, maxHp }) => ({ name, value: hp, max: maxHp })),
    { name: "Faith", value: frame.faith, max: replay.maxFaith },
  ];
  return (
    <section className={styles.squad} aria-label="The squad">
      <h2 title={`Fingerprint ${fingerprint}`}>
        {replay.floor.objective.name} {OUTCOMES[replay.outcome]}
      </h2>
      {gauges.map(({ name, value, max }, index) => (
        <div key={index}>
          <span>{name}</span>
          <ProgressBar label={name} share={value / max || 0} />
          <span>{Math.ceil(value)}</span>
        </div>
      ))}
    </section>
  );
}
