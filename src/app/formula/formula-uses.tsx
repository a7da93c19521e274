import { useMemo } from "react";
import { findReferences } from "../../core/formula/editor/references.ts";
import { pathText } from "../../core/project/problems/describe.ts";
import { mentionsOf } from "../../core/project/dependencies/mentions.ts";
import { shapeCatalog } from "../../core/project/dependencies/shape-catalog.ts";
import { peek } from "../../core/project/state/outcome.ts";
import type { Project } from "../../core/project/state/project.ts";
import { foldName } from "../../core/table/names.ts";
import styles from "./forms.module.css";

function usersOf(project: Project, name: string): string[] {
  const formulas = mentionsOf(project).filter((mention) => mention.kind === "formula");
  const references = findReferences(formulas, shapeCatalog(project));
  const callers = formulas.filter((_, index) =>
    references[index]!.some((reference) => reference.kind === "formula" && reference.name === name),
  );
  return [
    ...project.runtime.models
      .filter((model) => model.formulas.map(foldName).includes(foldName(name)))
      .map((model) => `the ${model.name} model`),
    ...callers.map(({ path, context }) => {
      if (context.kind === "formula") return context.name;
      const [, owner, setting, column] = path;
      return setting === "columns" ? `${owner} › ${column}` : pathText(path);
    }),
  ];
}

/** What a change to a named formula would reach. */
export function FormulaUses({
  project,
  name,
}: {
  readonly project: Project;
  readonly name: string;
}) {
  const users = useMemo(() => peek(() => usersOf(project, name)), [project, name]);
  if (!users) return null;
  return (
    <p className={styles.help}>
      {users.length > 0 ? `Used by ${[...new Set(users)].join(", ")}.` : "Nothing uses it yet."}
    </p>
  );
}
