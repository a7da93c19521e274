import clsx from "clsx";
import { useEffect, useMemo, useRef, useState } from "react";
import { arrowKeys } from "../../../../../app/ui/keys/arrow-keys.ts";
import { Segments } from "../../../../../app/ui/fields.tsx";
import type { ReplayFrame } from "../../../playtest/replay/replay.ts";
import styles from "./replay.module.css";

/** Events listed to each side of the present one. Only a stalled run has more. */
const REACH = 1000;

const DETAILS = [
  { value: "key", label: "Key events" },
  { value: "all", label: "Every blow" },
] as const;

const ROUTINE = new Set<ReplayFrame["kind"]>(["hit", "miss", "heal", "work", "ability"]);

const fallenIn = ({ pieces }: ReplayFrame) =>
  pieces.filter(({ role, hp }) => role === "hero" && hp === 0).length;

function eventsOf(frames: readonly ReplayFrame[]) {
  return frames.flatMap((frame, at) => {
    if (frame.kind === "move") return [];
    const isDeath = at > 0 && fallenIn(frame) > fallenIn(frames[at - 1]!);
    return { ...frame, at, isDeath, isKey: isDeath || !ROUTINE.has(frame.kind) };
  });
}

interface LogProps {
  readonly frames: readonly ReplayFrame[];
  readonly index: number;
  readonly onPick: (index: number) => void;
}

/** What decided the run, or every event but the moves. A line leads to its moment. */
export function Log({ frames, index, onPick }: LogProps) {
  const [detail, setDetail] = useState<(typeof DETAILS)[number]["value"]>("key");
  const events = useMemo(() => eventsOf(frames), [frames]);
  const shown = events.filter(({ at, isKey }) =>
    detail === "key" ? isKey : Math.abs(at - index) <= REACH,
  );
  const current = shown.findLast(({ at }) => at <= index)?.at;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const { current: log } = list;
    const line = log?.querySelector<HTMLElement>(`[data-event="${detail}-${current}"]`);
    // `scrollIntoView` would also move a phone's page, away from the map.
    if (log && line) log.scrollTop = line.offsetTop - log.clientHeight / 2;
  }, [current, detail]);

  return (
    <>
      <div className={styles.detail}>
        <Segments label="Log" value={detail} options={DETAILS} onChange={setDetail} />
      </div>
      <ol
        ref={list}
        className={styles.log}
        aria-label="Log"
        onKeyDown={(event) => arrowKeys("button")(event)?.click()}
      >
        {shown.map(({ at, side, turn, text, isKey, isDeath }) => (
          <li key={at} data-event={`${detail}-${at}`}>
            <button
              type="button"
              aria-current={at === current}
              tabIndex={at === current ? 0 : -1}
              className={clsx(
                at > index && styles.later,
                side === "horde" && styles.horde,
                isKey && detail === "all" && styles.major,
                isDeath && styles.death,
              )}
              onClick={() => onPick(at)}
            >
              <span title="Turn">{turn}</span>
              {text}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
