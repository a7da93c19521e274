import { PackagePlus } from "lucide-react";
import type { PropsWithChildren } from "react";
import type { Model } from "../../core/model/index.ts";
import {
  attempt,
  hasRulesFor,
  MemoryFolder,
  type Project,
  starterEdits,
} from "../../core/project/index.ts";
import { Runtime } from "../../core/runtime/index.ts";
import { commit } from "../state/history.ts";
import { type AppGame, installedPlugins } from "../state/plugins.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Message } from "../ui/message.tsx";
import styles from "./roles/gate.module.css";

const RolesDialog = lazy(() => import("./roles/roles-dialog.tsx"));

const gameOf = (model: Model) =>
  installedPlugins().games.find(({ models }) => models.includes(model));

async function startersOf(game: AppGame): Promise<Project> {
  return new Runtime({ folder: new MemoryFolder(await game.starterFiles()) }).open();
}

async function addStarters(game: AppGame, model: Model): Promise<void> {
  const starters = await startersOf(game);
  commit("Add starter tables", (project) => starterEdits(project, starters, model));
}

/** Opens the form that maps the project's tables onto one of a game's models. */
export async function chooseTables(model: Model): Promise<void> {
  const game = gameOf(model);
  if (game) openDialog(<RolesDialog model={model} starters={await startersOf(game)} />);
}

/** Whether the model refuses a table as a whole, as it does one that lacks a column. */
function refusesTable(project: Project, model: Model): boolean {
  const outcome = attempt(() => project.prepare(model));
  const place = outcome.status === "failed" && outcome.problems[0]?.place;
  return Boolean(place && "table" in place && place.row === undefined);
}

/** Shows a model's view once the project has its tables, and until then offers ways to get them. */
export function ModelGate({ model, children }: PropsWithChildren<{ readonly model: Model }>) {
  const project = usePreviewProject();
  const game = gameOf(model);
  if (hasRulesFor(project, model)) {
    return (
      <>
        {game && refusesTable(project, model) && (
          <p className={styles.mismatch}>
            Do your tables call things by other names?
            <Button onClick={() => void chooseTables(model)}>Match my columns…</Button>
          </p>
        )}
        {children}
      </>
    );
  }
  return (
    <Message icon={PackagePlus} title={`This project has no rules for the ${model.name} model yet`}>
      <p>
        {model.note}{" "}
        {game
          ? "Starter tables and formulas arrive as unsaved edits, which you can undo."
          : `It reads ${[...new Set(model.roles)].join(", ")}.`}
      </p>
      {game && (
        <div className={styles.ways}>
          <Button look="primary" onClick={() => void addStarters(game, model)}>
            Add starter tables
          </Button>
          <Button onClick={() => void chooseTables(model)}>Use my own tables…</Button>
        </div>
      )}
    </Message>
  );
}
