import { FileQuestion, FileX } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import {
  configEdit,
  describeProblem,
  directoryOfPath,
  hiddenTest,
  type OtherFile,
  otherFilesOf,
  peek,
  type Project,
  sortedTablesOf,
} from "../../../core/project/index.ts";
import { foldName } from "../../../core/table/index.ts";
import { freeTableName } from "../../reading/plans.ts";
import { navigate } from "../../state/address.ts";
import { commit } from "../../state/history.ts";
import { currentProject } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import { Group } from "./group.tsx";
import { byDirectory, listedDirectoryOf, type ListedTable, listedTable } from "./groups.ts";
import { Paged } from "../../ui/paged.tsx";

/** With more files than this, their directories start folded. */
const MOST_UNFOLDED = 12;
/** One step would not show that `fixtures / data` is no part of the game. */
const HEADING_STEPS = 2;

type Other = { readonly directory: string } & ({ table: ListedTable } | { file: OtherFile });

/**
 * The tables that do not look like balance data, and the files that are no tables. With a filter,
 * even the files whose text shows no sign of a table can be found.
 */
export function othersMatching(project: Project, wanted: string): Other[] {
  const isHidden = hiddenTest(project.config);
  const unlikely = (wanted ? [...project.files.values()] : []).filter(
    ({ path, passedOver }) => passedOver === "unlikely" && !isHidden(path),
  );
  const tables = sortedTablesOf(project)
    .other.filter(({ name, origin }) => foldName(`${name} ${origin.path}`).includes(wanted))
    .map((binding) => ({ directory: listedDirectoryOf(binding), table: listedTable(binding) }));
  const files = [...(peek(() => otherFilesOf(project)) ?? []), ...unlikely]
    .filter(({ path }) => foldName(path).includes(wanted))
    .map((file) => ({ directory: directoryOfPath(file.path), file }));
  return [...tables, ...files].sort((one, other) => one.directory.localeCompare(other.directory));
}

interface OtherFilesProps {
  readonly others: readonly Other[];
  readonly openTable: string | undefined;
  readonly startsOpen: boolean;
  readonly drawTable: (table: ListedTable) => ReactNode;
}

export function OtherFiles({ others, openTable, startsOpen, drawTable }: OtherFilesProps) {
  const isOpen = (item: Other) => "table" in item && item.table.name === openTable;
  const draw = (item: Other) =>
    "table" in item ? drawTable(item.table) : <FileItem key={item.file.path} file={item.file} />;
  const drawAll = (items: readonly Other[]) => <Paged {...{ items, draw }} isPinned={isOpen} />;
  return (
    <Group
      heading={`Other files (${others.length})`}
      startsOpen={startsOpen || others.some(isOpen)}
    >
      {() => (
        <>
          <p>These do not look like balance data. Right-click a file or a heading to hide it.</p>
          <Paged
            items={byDirectory(others, ({ directory }) => directory, HEADING_STEPS)}
            isPinned={({ items }) => items.some(isOpen)}
            draw={({ items, ...group }) => (
              <Fragment key={group.directory}>
                {group.directory === "" ? (
                  drawAll(items)
                ) : (
                  <Group
                    {...group}
                    startsOpen={others.length <= MOST_UNFOLDED || items.some(isOpen)}
                  >
                    {() => drawAll(items)}
                  </Group>
                )}
              </Fragment>
            )}
          />
        </>
      )}
    </Group>
  );
}

/** A file that is not listed as a table. A click declares it as one, or says why it cannot be read. */
function FileItem({ file: { path, problem } }: { readonly file: OtherFile }) {
  const Icon = problem ? FileX : FileQuestion;
  const name = path.replace(/.*\//, "");

  function open() {
    const project = currentProject();
    if (problem && project.files.get(path)?.unreadable) return notify(describeProblem(problem));
    const table = freeTableName(project, name.replace(/\.[^.]*$/, ""));
    const plan = () => [configEdit(project, ["tables", table], { file: path })];
    if (commit(`Open ${name} as a table`, plan)) navigate({ table });
  }

  return (
    <button
      type="button"
      tabIndex={-1}
      data-path={path}
      title={
        problem
          ? describeProblem(problem)
          : `${path} does not look like balance data. Click to open it anyway.`
      }
      onClick={open}
    >
      <Icon aria-hidden />
      <span>{name}</span>
    </button>
  );
}
