import clsx from "clsx";
import { useEffect, useRef } from "react";
import type { Frame, Replay } from "../../../core/models/playtest/replay/replay.ts";
import { Badge } from "../../ui/message.tsx";
import styles from "./replay.module.css";

const OUTCOMES = {
  won: <Badge tone="success">Won</Badge>,
  lost: <Badge tone="danger">Lost</Badge>,
  stalled: <Badge tone="changed">Stalled</Badge>,
};

interface SquadStateProps {
  readonly replay: Replay;
  readonly frame: Frame;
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
        <label key={index}>
          <span>{name}</span>
          <progress value={value} max={max} />
          <span>{Math.ceil(value)}</span>
        </label>
      ))}
    </section>
  );
}

interface LogProps {
  readonly frames: readonly Frame[];
  readonly index: number;
  readonly onPick: (index: number) => void;
}

/** Events listed to each side of the present one. Only a stalled run has more. */
const LOG_REACH = 1000;

const MINOR_EVENTS = new Set<Frame["kind"]>(["hit", "miss", "heal", "work"]);

/** Every event but the moves. It keeps the latest in view, and a line leads to its moment. */
export function Log({ frames, index, onPick }: LogProps) {
  const list = useRef<HTMLOListElement>(null);
  const current = frames.findLastIndex(({ kind }, at) => at <= index && kind !== "move");
  useEffect(() => {
    list.current?.querySelector(`[data-event="${current}"]`)?.scrollIntoView({ block: "nearest" });
  }, [current]);

  return (
    <ol ref={list} className={styles.log} aria-label="Log">
      {frames.map(
        ({ kind, side, turn, text }, at) =>
          kind !== "move" &&
          Math.abs(at - index) <= LOG_REACH && (
            <li key={at} data-event={at}>
              <button
                type="button"
                aria-current={at === current}
                tabIndex={at === current ? 0 : -1}
                className={clsx(
                  at > index && styles.later,
                  side === "horde" && styles.horde,
                  !MINOR_EVENTS.has(kind) && styles.major,
                )}
                onClick={() => onPick(at)}
              >
                <span>{turn}</span>
                {text}
              </button>
            </li>
          ),
      )}
    </ol>
  );
}
