import { Plus, X } from "lucide-react";
import { useState } from "react";
import { checkNamespace, exportDirectory, type ExportRequest } from "../../core/export/index.ts";
import { configEdit } from "../../core/project/index.ts";
import { sameJson } from "../../core/table/index.ts";
import { commit } from "../state/history.ts";
import { useProject } from "../state/workspace.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/fields.tsx";
import { FORMATS } from "./formats.ts";
import styles from "./export.module.css";

interface ListedExportsProps {
  /** What the dialog would download. */
  readonly request: ExportRequest;
  readonly canAdd: boolean;
}

/** The exports in `workbench.json`, and a way to add the dialog's own. */
export function ListedExports({ request, canAdd }: ListedExportsProps) {
  const { config, saved } = useProject();
  const [out, setOut] = useState(`generated/${request.format}`);
  const isSaved = (value: unknown) =>
    saved.config.exports.some((each) => sameJson(each.value, value));

  function add(): void {
    commit("List an export", (project) => {
      const place = { file: "This export" };
      const directory = exportDirectory(out.trim(), place).slice(0, -1) || ".";
      if (request.namespace !== undefined) checkNamespace(request.namespace, place);
      // The same format in the same directory would write the same files, so it takes its place.
      const twin = config.exports.findIndex(
        ({ value }) => value?.format === request.format && value.out === directory,
      );
      const { format, ...rest } = request;
      const entry = { format, out: directory, ...rest };
      return [configEdit(project, ["exports", twin < 0 ? config.exports.length : twin], entry)];
    });
  }

  return (
    <div role="group" aria-label="Rewritten on every save" className={styles.section}>
      <div className={styles.heading}>
        Rewritten on every save <span>into a directory of this folder, for the game to load</span>
      </div>
      {config.exports.map(({ path, value }, index) => (
        <div key={index} className={styles.listed}>
          <span title={value?.tables?.join(", ")}>
            {value ? (
              <>
                {FORMATS[value.format].label} in <code>{value.out}</code>
                {value.tables && `: ${value.tables.join(", ")}`}
              </>
            ) : (
              "An entry with a problem"
            )}
          </span>
          {!isSaved(value) && <em>from the next save</em>}
          <IconButton
            icon={X}
            label={`Stop rewriting ${value?.out ?? "it"}`}
            onClick={() =>
              commit("Remove an export", (project) => [
                configEdit(project, config.exports.length === 1 ? ["exports"] : path, undefined),
              ])
            }
          />
        </div>
      ))}
      <div className={styles.listed}>
        <TextInput
          aria-label="Directory inside this folder"
          placeholder="A directory inside this folder"
          value={out}
          onChange={(event) => setOut(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (canAdd) add();
          }}
        />
        <Button icon={Plus} disabled={!canAdd} onClick={add}>
          Keep this export there
        </Button>
      </div>
    </div>
  );
}
