import clsx from "clsx";
import { FolderOpen } from "lucide-react";
import { useEffect } from "react";
import { byInterest } from "../../core/analysis/index.ts";
import { bindingOf, peek } from "../../core/project/index.ts";
import { chooseFolder, reopen } from "../folders/choose-source.ts";
import { OWN_SOURCES } from "../folders/sources.ts";
import { TableEditor } from "../grid/table-editor.tsx";
import { ReadingButton } from "../reading/reading-panel.tsx";
import { ProposalLabel } from "../results/proposal-label.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useOpenTable } from "../state/open-table.ts";
import { reveal } from "../state/reveal.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { optionsOf } from "../ui/options.ts";
import { FillButton } from "./fill-button.tsx";
import { FirstVisitTip } from "./first-visit-tip.tsx";
import { useIsNarrow } from "../state/narrow.ts";
import proposal from "../proposal/proposal.module.css";
import styles from "./shell.module.css";

/** So many columns are on screen at the start, or nearly. */
const NEAR_COLUMNS = 6;

/** A stranger's table may start with screens of sprites and sounds, far from what its charts show. */
function showFirstStat(name: string): void {
  const project = currentProject();
  const table = bindingOf(project, name)?.declared ? undefined : peek(() => project.table(name));
  const [stat] = table ? byInterest(table) : [];
  if (stat && table!.columns.indexOf(stat) >= NEAR_COLUMNS)
    reveal({ table: name, row: 0, column: stat.name });
}

export function TablePane() {
  const name = useOpenTable();
  const isNarrow = useIsNarrow();
  const asked = useParameter("table");
  const note = useWorkspace(({ project }) => name && peek(() => project.catalog.shape(name)?.note));
  useEffect(() => {
    if (asked === name) return;
    navigate({ table: name }, { replace: true });
    if (asked === undefined && name !== undefined) showFirstStat(name);
  }, [asked, name]);

  if (name === undefined) {
    return (
      <Message icon={FolderOpen} title="This folder has no tables">
        <p>Drop your game’s data files here, or start a table from New.</p>
        <Button look="primary" onClick={chooseFolder}>
          Open another folder…
        </Button>
        <LinkButton onClick={() => reopen(OWN_SOURCES.at(-1)!)}>Try the sample game</LinkButton>
      </Message>
    );
  }
  return (
    <section className={styles.pane} aria-label="Table">
      <div className={styles.bar}>
        {isNarrow ? <TableChoice name={name} /> : <h2>{name}</h2>}
        <p className={styles.note} title={note}>
          {note}
        </p>
        <ProposalLabel>Yours → previewed</ProposalLabel>
        {!isNarrow && <ReadingButton table={name} />}
        <FillButton pane="tables" />
      </div>
      <div className={clsx(styles.content, proposal.table)}>
        <ErrorBoundary retryOn={name}>
          <TableEditor name={name} />
        </ErrorBoundary>
      </div>
      <FirstVisitTip />
    </section>
  );
}

/** Stands in for the table list where there is no room for it. */
function TableChoice({ name }: { readonly name: string }) {
  const directory = useWorkspace(({ project }) => project.directory);
  return (
    <Select
      aria-label="Table"
      value={name}
      options={optionsOf(directory)}
      onChange={(table) => navigate({ table })}
    />
  );
}
