import { isPlainName } from "../../core/formula/syntax.ts";
import { configEdits } from "../../core/project/edits.ts";
import type { Project } from "../../core/project/project.ts";
import type { Edit } from "../../core/table/edit.ts";
import { foldName } from "../../core/table/names.ts";
import { fail } from "../../core/table/problem.ts";

export interface FormulaDraft {
  /** Its key in `workbench.json`, unless it is new. */
  readonly saved: string | undefined;
  readonly name: string;
  /** As typed, with commas between. */
  readonly parameters: string;
  readonly source: string;
}

function readSignature(signature: string) {
  const [name = "", parameters = ""] = signature.split(/[()]/);
  return { name: name.trim(), parameters: parameters.trim() };
}

export function draftsOf(project: Project): FormulaDraft[] {
  return project.config.formulas.map(({ name: saved, value }) => ({
    ...readSignature(saved),
    saved,
    source: value ?? "",
  }));
}

export function parametersOf({ parameters }: FormulaDraft): string[] {
  return parameters.split(/[\s,]+/).filter(Boolean);
}

function keyOf(draft: FormulaDraft): string {
  const { saved, name, parameters } = draft;
  const old = saved === undefined ? undefined : readSignature(saved);
  if (saved !== undefined && old?.name === name && old.parameters === parameters) return saved;
  return `${name.trim()}(${parametersOf(draft).join(", ")})`;
}

function checkNames(drafts: readonly FormulaDraft[]): void {
  const refuse = (message: string) => fail({ config: ["formulas"] }, message);
  const repeated = (names: readonly string[]) =>
    names.find(
      (name, index) => names.findIndex((other) => foldName(other) === foldName(name)) < index,
    );
  for (const draft of drafts.filter((candidate) => keyOf(candidate) !== candidate.saved)) {
    const names = [draft.name.trim(), ...parametersOf(draft)];
    if (names[0] === "") refuse("a formula needs a name.");
    const odd = names.find((name) => !isPlainName(name));
    if (odd)
      refuse(`"${odd}" cannot be a name. Use letters, digits and _, and start with a letter.`);
    const twice = repeated(names.slice(1));
    if (twice) refuse(`${names[0]} has two parameters named ${twice}.`);
  }
  const twice = repeated(drafts.map(({ name }) => name));
  if (twice) refuse(`there are two formulas named ${twice}.`);
}

/** The edits that make the project's named formulas these. Each keeps its place in the file. */
export function formulaEdits(project: Project, given: readonly FormulaDraft[]): Edit[] {
  const drafts = given.filter(({ saved, name, source }) => saved ?? name + source);
  checkNames(drafts);
  const keys = drafts.map(keyOf);
  const removed = project.config.formulas.filter(({ name }) => !keys.includes(name));
  const changed = drafts.flatMap(({ source }, index) => {
    const old = project.config.formulas.find(({ name }) => name === keys[index]);
    return old?.value === source ? [] : [[["formulas", keys[index]!], source.trim()] as const];
  });
  return configEdits(project, [
    ...removed.map(({ path }) => [path, undefined] as const),
    ...changed,
  ]).map((edit) => {
    const index = edit.path.length === 2 ? keys.indexOf(String(edit.path[1])) : -1;
    return edit.before === undefined && index >= 0 ? { ...edit, index } : edit;
  });
}
