import { ListOrdered, Pencil, SlidersHorizontal, Target, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import {
  isFailing,
  judgeTarget,
  tallyText,
  targetName,
  VERDICT_WORDS,
} from "../../core/analysis/index.ts";
import { attempt, type Project } from "../../core/project/index.ts";
import { deleteEntry, useRevealedEntry } from "../charts/entries.ts";
import { openRanking } from "../impact/ranking-dialog.tsx";
import { VerdictIcon } from "../results/verdict-icon.tsx";
import { openTuner } from "../state/tuner.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { arrowKeys } from "../ui/keys/arrow-keys.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Message } from "../ui/message.tsx";
import { NewTargetButton, openTargetEditor } from "./target-editor.tsx";
import { type Entry, useJudgement } from "./use-judgement.ts";
import { VerdictTable } from "./verdict-table.tsx";
import styles from "./targets.module.css";

const moveFocus = arrowKeys("button");

export function TargetsPanel() {
  const project = usePreviewProject();
  const { targets } = project.config;
  const [chosen, choose] = useState(() => firstFailing(project));
  useRevealedEntry("targets", targets.length, choose);
  const index = Math.min(chosen, targets.length - 1);
  const entry = targets[index];
  if (!entry) {
    return (
      <Message icon={Target} title="No targets yet">
        <p>A target sets limits for a number, and warns you when an edit pushes it out.</p>
        <NewTargetButton look="primary" />
      </Message>
    );
  }
  const name = targetName(entry);
  const { value: target } = entry;
  return (
    <div className={styles.panel}>
      <ul
        className={styles.list}
        aria-label="Targets"
        onKeyDown={(event) => moveFocus(event)?.click()}
      >
        {targets.map((each, position) => (
          <li key={`${position} ${targetName(each)}`}>
            <TargetButton
              project={project}
              entry={each}
              isChosen={position === index}
              onChoose={() => choose(position)}
            />
          </li>
        ))}
      </ul>
      <div className={styles.detail}>
        <header>
          <div>
            <h2>{name}</h2>
            {target && (
              <p className={styles.aside}>
                <code>{target.value}</code> of {target.of}
                {target.by?.length ? `, by ${target.by.join(" and ")}` : ""}. {target.note}
              </p>
            )}
          </div>
          {target && <Remedies key={index} project={project} index={index} entry={entry} />}
          <IconButton
            icon={Pencil}
            label="Edit this target"
            disabled={!target}
            onClick={() => openTargetEditor(index)}
          />
          <IconButton
            icon={Trash2}
            label="Delete this target"
            onClick={() => deleteEntry("targets", index, name)}
          />
          <NewTargetButton look="plain" />
        </header>
        <VerdictTable key={`${index} ${name}`} project={project} entry={entry} />
      </div>
    </div>
  );
}

function Remedies({ project, index, entry }: { project: Project; index: number; entry: Entry }) {
  const { judgement } = useJudgement(project, entry);
  return (
    <>
      {(judgement?.verdict === "outside" || judgement?.verdict === "closeOutside") && (
        <Button look="quiet" icon={SlidersHorizontal} onClick={() => openTuner([index])}>
          Tune
        </Button>
      )}
      <Button look="quiet" icon={ListOrdered} onClick={() => openRanking({ target: index })}>
        What moves it
      </Button>
    </>
  );
}

/** The drawer opens on what needs attention. */
function firstFailing(project: Project): number {
  const failing = project.config.targets.findIndex((_, index) => {
    const outcome = attempt(() => judgeTarget(project, index));
    return outcome.status === "ready"
      ? isFailing(outcome.value.verdict)
      : outcome.status === "failed";
  });
  return Math.max(0, failing);
}

interface TargetButtonProps {
  readonly project: Project;
  readonly entry: Entry;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function TargetButton({ project, entry, isChosen, onChoose }: TargetButtonProps) {
  const { judgement, verdict } = useJudgement(project, entry);
  const verdicts = judgement?.groups.map((group) => group.verdict) ?? [];
  const notInside = verdicts.filter((each) => each !== "inside");
  const summary = judgement
    ? tallyText(notInside.length > 0 ? notInside : verdicts)
    : VERDICT_WORDS.error;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <button
      ref={button}
      type="button"
      aria-current={isChosen}
      tabIndex={isChosen ? 0 : -1}
      onClick={onChoose}
    >
      <VerdictIcon verdict={verdict} />
      <span title={targetName(entry)}>{targetName(entry)}</span>
      <small>{verdict ? summary : "running…"}</small>
    </button>
  );
}
