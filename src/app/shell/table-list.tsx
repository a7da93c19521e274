import { Files } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { directoryNamedBy, editedTables, likeFilesOf, peek } from "../../core/project/index.ts";
import { foldName } from "../../core/table/index.ts";
import { openEntityDialog } from "../reading/commands.tsx";
import { useProblems } from "../results/problem-watch.ts";
import { useOpenTable } from "../state/open-table.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { arrowKeys } from "../ui/keys/arrow-keys.ts";
import { TextInput } from "../ui/fields.tsx";
import { Group } from "./list/group.tsx";
import { groupsMatching, groupsOf, type ListedTable } from "./list/groups.ts";
import { HiddenPaths, useHideMenu } from "./list/hiding.tsx";
import { OtherFiles, othersMatching } from "./list/other-files.tsx";
import { Paged } from "../ui/paged.tsx";
import { TableItem } from "./list/table-item.tsx";
import { NewMenu } from "./new-menu.tsx";
import { SimulationItems } from "./simulation-items.tsx";
import { tablesWithErrors } from "./list/tables-with-errors.ts";
import styles from "./list/table-list.module.css";

/** In a project with more tables than this, groups start folded. */
const MOST_UNFOLDED = 150;
const MOST_OFFERS = 3;

export function TableList() {
  const project = useDeferredProject();
  const open = useOpenTable();
  const [search, setSearch] = useState("");
  const wanted = foldName(search);
  const edited = editedTables(project);
  const problems = useProblems();
  const withErrors = useMemo(() => tablesWithErrors(project, problems), [project, problems]);
  const list = useRef<HTMLDivElement>(null);
  const { onContextMenu, menu } = useHideMenu();
  const all = useMemo(() => groupsOf(project), [project]);
  const groups = useMemo(() => groupsMatching(all, wanted), [all, wanted]);
  const simulations = project.config.simulations.filter(({ name }) =>
    foldName(name).includes(wanted),
  );
  const others = useMemo(() => othersMatching(project, wanted), [project, wanted]);
  const offers = wanted ? [] : (peek(() => likeFilesOf(project)) ?? []).slice(0, MOST_OFFERS);
  const isLong = all.reduce((count, { items }) => count + items.length, 0) > MOST_UNFOLDED;
  const isOpen = ({ name }: ListedTable) => name === open;
  const drawTable = (table: ListedTable) => (
    <TableItem
      key={table.name}
      {...table}
      isOpen={table.name === open}
      isEdited={edited.has(table.name)}
      hasError={withErrors.has(table.name)}
    />
  );

  return (
    <nav className={styles.list} aria-label="Tables, sheets and studies">
      <div className={styles.tools}>
        <TextInput
          type="search"
          aria-label="Filter the tables"
          placeholder="Filter"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== "ArrowDown") return;
            event.preventDefault();
            const first = list.current?.querySelector("button");
            if (event.key === "Enter") first?.click();
            else first?.focus();
          }}
        />
        <NewMenu />
      </div>
      <div
        ref={list}
        className={styles.groups}
        onKeyDown={arrowKeys("summary, button")}
        onContextMenu={onContextMenu}
      >
        {wanted && groups.length + simulations.length + others.length === 0 && (
          <p>No table has this in its name. To find a column or a row, use Find or run.</p>
        )}
        {offers.map(({ glob, count }) => (
          <button
            key={glob}
            type="button"
            tabIndex={-1}
            className={styles.offer}
            title={`The ${count} files ${glob} are alike. Open them as one table, a row for each.`}
            onClick={() => openEntityDialog(glob)}
          >
            <Files aria-hidden />
            <span>
              Join {count} {directoryNamedBy(glob) ?? "files"}
            </span>
          </button>
        ))}
        <Paged
          key={`tables\0${wanted}`}
          items={groups}
          isPinned={({ items }) => items[0]?.kind !== "table" || items.some(isOpen)}
          linesOf={({ items }) => (wanted ? 1 + items.length : 1)}
          draw={({ heading, directory, items }) => (
            <Group
              key={directory || heading}
              {...{ heading, directory }}
              startsOpen={!isLong || wanted !== "" || items.some(isOpen)}
            >
              {() => <Paged items={items} isPinned={isOpen} draw={drawTable} />}
            </Group>
          )}
        />
        {simulations.length > 0 && (
          <Group key={`simulations\0${wanted}`} heading="Simulations" startsOpen>
            {() => <SimulationItems {...{ project, simulations, problems }} />}
          </Group>
        )}
        {others.length > 0 && (
          <OtherFiles
            key={wanted}
            {...{ others, drawTable }}
            openTable={open}
            startsOpen={wanted !== "" || groups.length === 0}
          />
        )}
        {!wanted && <HiddenPaths project={project} />}
      </div>
      {menu}
    </nav>
  );
}
