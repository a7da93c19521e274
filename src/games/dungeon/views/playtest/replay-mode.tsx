import { useMemo, useState } from "react";
import { WhenReady } from "../../../../app/results/when-ready.tsx";
import { navigate } from "../../../../app/state/address.ts";
import { ShownSide } from "../../../../app/state/reveal.ts";
import { LinkButton } from "../../../../app/ui/button.tsx";
import { Segments } from "../../../../app/ui/fields.tsx";
import { attempt, peek, type Project } from "../../../../core/project/index.ts";
import { playtestModel } from "../../playtest/playtest-model.ts";
import { Player } from "./replay/player.tsx";
import { type Setup, useSetup } from "./setup.ts";
import { useReplayed } from "./use-replayed.ts";
import styles from "./replay/replay.module.css";

const SIDES = [
  { value: "saved", label: "Saved" },
  { value: "edited", label: "Edited" },
] as const;

/** One run, event by event. */
export function ReplayMode({ setup }: { readonly setup: Setup }) {
  const { project, prepared } = setup;
  const { choices, outcome, seed, lacksLoss } = useReplayed(setup);
  const [side, setSide] = useState<(typeof SIDES)[number]["value"]>("edited");
  const savedRules = peek(() => project.saved.prepare(playtestModel));
  const hasSaved = savedRules !== undefined && savedRules !== prepared;
  const showsSaved = hasSaved && side === "saved";

  return (
    <>
      <div className={styles.chooser}>
        <Segments label="Run" {...choices} />
        {lacksLoss && <p>No run was lost. This is the worst.</p>}
        {seed !== undefined && choices.value !== "seed" && (
          <LinkButton
            title={`Make ${seed} the view’s seed, so that an edit replays the same run.`}
            onClick={() => navigate({ seed, replay: undefined })}
          >
            Keep seed
          </LinkButton>
        )}
        {hasSaved && <Segments label="Rules" value={side} options={SIDES} onChange={setSide} />}
      </div>
      <WhenReady outcome={outcome} subject="this replay">
        {() =>
          seed !== undefined && (
            <ShownSide value={showsSaved ? "saved" : "preview"}>
              <Recording project={showsSaved ? project.saved : project} seed={seed} />
            </ShownSide>
          )
        }
      </WhenReady>
    </>
  );
}

function Recording({ project, seed }: { readonly project: Project; readonly seed: string }) {
  const setup = useSetup(project);
  const recorded = useMemo(() => {
    if (setup.status !== "ready") return setup;
    const { prepared, inputs } = setup.value;
    return attempt(() => {
      const run = prepared.with(inputs)(seed);
      const key = JSON.stringify([seed, inputs]);
      return { key, replay: run.replay(), fingerprint: run.fingerprint };
    });
  }, [setup, seed]);
  return (
    <WhenReady outcome={recorded} subject="this replay">
      {({ key, ...recording }) => <Player key={key} {...recording} />}
    </WhenReady>
  );
}
