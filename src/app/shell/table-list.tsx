import { CircleAlert, FlaskConical, Sigma, Table2 } from "lucide-react";
import { useState } from "react";
import { editedTables } from "../../core/project/apply.ts";
import { bindingsOf } from "../../core/project/bindings.ts";
import type { Project } from "../../core/project/project.ts";
import { foldName } from "../../core/table/names.ts";
import { navigate } from "../state/address.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { TextInput } from "../ui/fields.tsx";
import { NewMenu } from "./new-menu.tsx";
import { useOpenTable } from "./open-table.ts";
import { useProblems } from "./problem-watch.ts";
import styles from "./table-list.module.css";

const ICONS = { table: Table2, sheet: Sigma, study: FlaskConical };

/** Tables under the directory that holds them, then sheets, then studies. */
function groupsOf(project: Project) {
  const paths = new Map(bindingsOf(project).map(({ name, origin }) => [name, origin.path]));
  const groups = new Map<string, Project["directory"]>();
  for (const listing of project.directory) {
    const directory = paths
      .get(listing.name)
      ?.split("/")
      .slice(0, -1)
      .filter((step) => !step.includes("*"))
      .join(" / ");
    const heading = { table: directory || "Tables", sheet: "Sheets", study: "Studies" }[
      listing.kind
    ];
    groups.set(heading, [...(groups.get(heading) ?? []), listing]);
  }
  return [...groups];
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function TableList() {
  const project = useDeferredProject();
  const open = useOpenTable();
  const [search, setSearch] = useState("");
  const edited = editedTables(project);
  const troubled = new Set(
    useProblems().flatMap(({ place, severity }) =>
      "table" in place && !severity ? [place.table] : [],
    ),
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
        />
        <NewMenu />
      </div>
      <div className={styles.groups}>
        {groupsOf(project).map(([heading, listings]) => {
          const shown = listings.filter(({ name }) => foldName(name).includes(foldName(search)));
          if (shown.length === 0) return null;
          return (
            <section key={heading}>
              <h2 title={heading}>{heading}</h2>
              {shown.map(({ name, kind }) => {
                const Icon = ICONS[kind];
                return (
                  <button
                    key={name}
                    type="button"
                    title={name}
                    aria-current={name === open}
                    ref={name === open ? scrollIntoView : undefined}
                    onClick={() => navigate({ table: name })}
                  >
                    <Icon aria-hidden />
                    <span>{name}</span>
                    {troubled.has(name) && <CircleAlert aria-hidden className={styles.troubled} />}
                    {edited.has(name) && (
                      <i aria-hidden className={styles.edited} title="Has unsaved edits" />
                    )}
                  </button>
                );
              })}
            </section>
          );
        })}
      </div>
    </nav>
  );
}
