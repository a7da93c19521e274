import { PackagePlus } from "lucide-react";
import type { PropsWithChildren } from "react";
import type { Model } from "../../core/model/index.ts";
import {
  configEdit,
  isEquipped,
  listingOf,
  MemoryFolder,
  starterEdits,
  tableForRole,
} from "../../core/project/index.ts";
import { Runtime } from "../../core/runtime/index.ts";
import { commit } from "../state/history.ts";
import { type AppGame, installedPlugins } from "../state/plugins.ts";
import { usePreviewProject, useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import styles from "./preview.module.css";

/** Shows a model's view once the project has its tables, and until then offers ways to get them. */
export function ModelGate({ model, children }: PropsWithChildren<{ readonly model: Model }>) {
  const hasRules = isEquipped(usePreviewProject(), model);
  return hasRules ? children : <StarterOffer model={model} />;
}

async function addStarters(game: AppGame, model: Model): Promise<void> {
  const sample = await new Runtime({ folder: new MemoryFolder(await game.starterFiles()) }).open();
  commit("Add starter tables", (project) => starterEdits(project, sample, model));
}

function StarterOffer({ model }: { readonly model: Model }) {
  const project = useProject();
  const game = installedPlugins().games.find(({ models }) => models.includes(model));
  const tables = project.directory.filter(({ kind }) => kind !== "study");
  const options = [
    { value: "", label: game ? "Use the starter" : "None" },
    ...tables.map(({ name }) => ({ value: name, label: name })),
  ];
  const assign = (role: string, table: string) =>
    commit("Choose a role's table", (current) => [
      configEdit(current, ["roles", role], table && table !== role ? table : undefined),
    ]);

  return (
    <Message icon={PackagePlus} title={`This project has no rules for the ${model.name} model yet`}>
      <p>
        {model.note}{" "}
        {game && "Starter tables and formulas arrive as unsaved edits, which you can undo."}
      </p>
      {game && (
        <Button look="primary" onClick={() => void addStarters(game, model)}>
          Add starter tables
        </Button>
      )}
      <details className={styles.roles}>
        <summary>Use my own tables</summary>
        <p>Point a role at a table, or at a sheet that gives your columns the names it expects.</p>
        {model.roles.map((role) => (
          <label key={role}>
            {role}
            <Select
              value={listingOf(project, tableForRole(project, role))?.name ?? ""}
              options={options}
              onChange={(table) => assign(role, table)}
            />
          </label>
        ))}
      </details>
    </Message>
  );
}
