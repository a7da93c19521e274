import type { Model } from "../../model/index.ts";
import { type Edit, findNamed, type JsonPath } from "../../table/index.ts";
import { jsonAt } from "../config/index.ts";
import type { Project } from "../state/index.ts";
import { missingRoles } from "../studies/index.ts";
import { bindingOf, formulaEntries, listingOf } from "../tables/index.ts";
import { configEdit } from "./edits.ts";

/** The edits that copy from `sample` whatever a model needs and the project lacks. */
export function starterEdits(project: Project, sample: Project, model: Model): Edit[] {
  const edits: Edit[] = [];
  let current = project;
  const take = (edit: Edit) => {
    edits.push(edit);
    current = current.apply([edit]);
  };

  /** Copies an entry of `workbench.json`, then every table, sheet and formula that it names. */
  function copyEntry(path: JsonPath): void {
    const entry = jsonAt(sample.config.json, path);
    take(configEdit(current, path, entry));
    const mentions = JSON.stringify(entry, (key, value: unknown) =>
      key === "note" || key === "file" || key === "unit" ? undefined : value,
    );
    for (const [, name] of mentions.matchAll(/(\w+)\(/g)) copyFormula(name!);
    for (const [, linked, dotted] of mentions.matchAll(/:"(\w+)"|(\w+)[.[]/g))
      copyTable(linked ?? dotted!);
  }

  function copyFormula(name: string): void {
    const formula = findNamed(formulaEntries(sample.config.formulas), name);
    if (formula && !current.catalog.formula(name)) copyEntry(formula.declared.path);
  }

  function copyTable(name: string): void {
    const listing = sample.directory.find((known) => known.name === name);
    if (!listing || listingOf(current, name)) return;
    for (const { path, bytes } of bindingOf(sample, name)?.origin.files ?? []) {
      if (!current.files.has(path))
        take({ kind: "file", path, before: undefined, after: new TextDecoder().decode(bytes) });
    }
    copyEntry([listing.kind === "table" ? "tables" : "sheets", name]);
  }

  missingRoles(project, model).forEach(copyTable);
  model.formulas.forEach(copyFormula);
  return edits;
}
