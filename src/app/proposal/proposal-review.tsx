import { mergeEdits, type Project, type StoredEdit } from "../../core/project/index.ts";
import { orUndefined } from "../../core/table/index.ts";
import { countOf, formatChange } from "../../core/text/index.ts";
import { changeLines } from "../changes/change-lines.ts";
import { ImpactOf } from "../impact/impact-list.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { reviseProposal } from "../state/proposal.ts";
import { type Proposal, proposedProject } from "../state/proposed-project.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject } from "../state/workspace.ts";
import { Checkbox } from "../ui/fields.tsx";
import styles from "./proposal.module.css";

const EDITS_SHOWN = 200;

/** Each edit against what the designer has now. One that cannot be taken says why. */
function describeEach(start: Project, edits: readonly StoredEdit[]) {
  let project = start;
  return edits.map((edit) => {
    const merged = orUndefined(() => mergeEdits(project, [edit]));
    const [conflict] = merged?.conflicts ?? [];
    const forced = conflict
      ? orUndefined(() => mergeEdits(project, [edit], { overrule: true }))
      : merged;
    project = merged?.project ?? project;
    const [line] = forced ? changeLines(forced.project, forced.edits) : [];
    const reason = conflict?.reason ?? "you have this already";
    return {
      edit,
      line,
      isLeftOut: conflict !== undefined,
      idle: `${"table" in edit ? edit.table : edit.path.toString()}: ${reason}`,
    };
  });
}

/** A proposal's edits, to tick, and what the ticked ones would move. */
export function ProposalReview({ proposal }: { readonly proposal: Proposal }) {
  const project = useProject();
  const outcome = useOutcome(project, () =>
    describeEach(project, proposal.edits.slice(0, EDITS_SHOWN)),
  );
  const isOverOwn = !proposal.standsAlone && project !== project.saved;
  return (
    <div className={styles.review}>
      <WhenReady outcome={outcome} subject="these edits">
        {(described) => <ProposalList proposal={proposal} described={described} />}
      </WhenReady>
      <ImpactOf
        project={proposedProject(project, proposal)}
        heading={isOverOwn ? "What they and your own edits would move" : "What they would move"}
      />
    </div>
  );
}

interface ProposalListProps {
  readonly proposal: Proposal;
  readonly described: ReturnType<typeof describeEach>;
}

function ProposalList({ proposal: { edits, declined }, described }: ProposalListProps) {
  const tick = (edit: StoredEdit, isTaken: boolean) =>
    reviseProposal({
      declined: new Set(
        isTaken ? [...declined].filter((other) => other !== edit) : [...declined, edit],
      ),
    });

  return (
    <ul className={styles.list} aria-label="Edits">
      {described.map(({ edit, line, isLeftOut, idle }, index) => (
        <li key={index}>
          {line ? (
            <>
              {isLeftOut ? (
                <span>
                  {line.where} · {line.what}
                </span>
              ) : (
                <Checkbox
                  label={`${line.where} · ${line.what}`}
                  checked={!declined.has(edit)}
                  onChange={(isTaken) => tick(edit, isTaken)}
                />
              )}
              <span className={styles.values}>
                {[line.before, line.after].filter((side) => side !== undefined).join(" → ")}
              </span>
              <small>
                {isLeftOut
                  ? "Left out, to keep your change"
                  : line.share !== undefined && formatChange(line.share, "%")}
              </small>
            </>
          ) : (
            <small>{idle}</small>
          )}
        </li>
      ))}
      {edits.length > EDITS_SHOWN && (
        <li>and {countOf(edits.length - EDITS_SHOWN, "more edit")}</li>
      )}
    </ul>
  );
}
