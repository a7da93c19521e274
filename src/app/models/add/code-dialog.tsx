import { useEffect, useState } from "react";
import { findModel, listingOf } from "../../../core/project/index.ts";
import { findNamed, freeName } from "../../../core/table/index.ts";
import { Checklist } from "../../grid/dialogs/checklist.tsx";
import { navigate } from "../../state/address.ts";
import { useOpenTable } from "../../state/open-table.ts";
import { useProject } from "../../state/workspace.ts";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { optionsOf } from "../../ui/options.ts";
import { recipeFor, type RecipeRequest } from "./recipes.ts";
import { Snippet } from "../../ui/snippet.tsx";
import styles from "./add.module.css";

const GIVES = [
  { value: "map", label: "A map of tiles" },
  { value: "network", label: "A network of nodes" },
  { value: "numbers", label: "Only numbers" },
] as const;

const ABOUT = {
  module: "Your game’s JavaScript or TypeScript, run in a sandbox on your tables as you edit them.",
  command: "A program in any language, which answers each run with a line of JSON.",
};

const PYTHON = navigator.userAgent.includes("Windows") ? "python" : "python3";

/** What to paste where. The page writes no code and no `models`, so that nothing on it can choose what runs. */
export default function CodeDialog({ kind }: Pick<RecipeRequest, "kind">) {
  const project = useProject();
  const { saved } = project;
  const open = listingOf(saved, useOpenTable() ?? "");
  const [atFirst] = useState(saved.config.models);
  const [typed, setTyped] = useState("");
  const [gives, setGives] = useState<RecipeRequest["gives"]>("map");
  const [tables, setTables] = useState(open && open.kind !== "study" ? [open.name] : []);
  const usual = { map: "levels", network: "routes", numbers: "trial" }[gives];
  const wanted = typed.trim().replaceAll(/[^\p{L}\p{N}_]+/gu, "_") || usual;
  const name = freeName(wanted, (each) => findModel(project, each) !== undefined);
  const { path, source, where, setting } = recipeFor(
    project,
    { kind, name, tables, gives },
    PYTHON,
  );

  const arrived = saved.config.models.find((entry) => !findNamed(atFirst, entry.name))?.name;
  useEffect(() => {
    if (arrived === undefined) return;
    closeDialog();
    navigate({ view: "model", model: arrived, show: undefined });
  }, [arrived]);

  return (
    <Dialog title={`Add a ${kind}`} description={ABOUT[kind]} width={900}>
      <div className={styles.recipe}>
        <div className={styles.request}>
          <TextField label="Name" placeholder={name} value={typed} onChange={setTyped} />

          <SelectField label="It makes" value={gives} options={GIVES} onChange={setGives} />
          <Checklist
            label="It reads"
            options={optionsOf(saved.directory.filter((table) => table.kind !== "study"))}
            ticked={tables}
            onChange={setTables}
          />
        </div>
        <ol className={styles.steps}>
          <li>
            Save this as <code>{path}</code> in the folder {project.runtime.folder.name}. It works
            as it is, and your game’s code can take its place.
            <Snippet label="The code" text={source} />
          </li>
          <li>
            {where}
            <Snippet label="The setting" text={setting} />
          </li>
          {kind === "command" && (
            <li>
              Allow it to run, from a terminal in that folder.
              <Snippet label="The command" text="balance trust" />
            </li>
          )}
          <li>
            Its tab opens by itself, if this page comes from <code>balance open</code>. For a whole
            example, run{" "}
            <code>balance init --example {kind === "module" ? "typescript" : "lua"}</code>
            {kind === "command" && ", or godot, or csharp"}.
          </li>
        </ol>
      </div>
    </Dialog>
  );
}
