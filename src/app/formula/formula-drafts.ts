import { isPlainName } from "../../core/formula/index.ts";
import {
  configEdits,
  inSequence,
  type Project,
  readNamedFormula,
  renameMentions,
  renameProperty,
} from "../../core/project/index.ts";
import { type Edit, fail, findNamed } from "../../core/table/index.ts";
import { expectResolved } from "./expect-resolved.ts";
import { repeatedName } from "./names.ts";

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

const refuse = (message: string) => fail({ config: ["formulas"] }, message);

function checkNames(drafts: readonly FormulaDraft[]): void {
  for (const draft of drafts.filter((candidate) => keyOf(candidate) !== candidate.saved)) {
    const names = [draft.name.trim(), ...parametersOf(draft)];
    if (names[0] === "") refuse("a formula needs a name.");
    const odd = names.find((name) => !isPlainName(name));
    if (odd)
      refuse(`"${odd}" cannot be a name. Use letters, digits and _, and start with a letter.`);
    const twice = repeatedName(names.slice(1));
    if (twice) refuse(`${names[0]} has two parameters named ${twice}.`);
  }
  const twice = repeatedName(drafts.map(({ name }) => name));
  if (twice) refuse(`there are two formulas named ${twice}.`);
}

/** The edits that make the project's named formulas these. A new name reaches every caller. */
export function formulaEdits(project: Project, given: readonly FormulaDraft[]): Edit[] {
  const drafts = given.filter(({ saved, name, source }) => saved ?? name + source);
  checkNames(drafts);
  const rewritten = project.config.formulas.flatMap(({ name, path, value }) => {
    const source = drafts.find(({ saved }) => saved === name)?.source;
    return source === (value ?? "") ? [] : [[path, source?.trim()] as const];
  });
  const renames = drafts.flatMap((draft) => {
    const { saved } = draft;
    if (saved === undefined || saved === keyOf(draft)) return [];
    const [name, to] = [readSignature(saved).name, draft.name.trim()];
    return [
      (now: Project) => (name === to ? [] : renameMentions(now, { kind: "formula", name, to })),
      (now: Project) => {
        const others = now.config.formulas.filter((formula) => formula.name !== saved);
        if (findNamed(others, keyOf(draft)))
          refuse(`${to} is still in use. Apply its new name first.`);
        return renameProperty(now, ["formulas", saved], keyOf(draft));
      },
    ];
  });
  const added = drafts.flatMap((draft) =>
    draft.saved === undefined ? [[["formulas", keyOf(draft)], draft.source.trim()] as const] : [],
  );
  return inSequence(project, [
    (now) => configEdits(now, rewritten),
    ...renames,
    (now) => configEdits(now, added),
  ]);
}

/** Like `formulaEdits`, but refuses a formula that was changed and has a mistake in it. */
export function checkedFormulaEdits(project: Project, drafts: readonly FormulaDraft[]): Edit[] {
  const edits = formulaEdits(project, drafts);
  const edited = project.apply(edits);
  for (const declared of edited.config.formulas) {
    if (findNamed(project.config.formulas, declared.name)?.value === declared.value) continue;
    const formula = readNamedFormula(declared);
    const context = { kind: "formula", ...formula } as const;
    expectResolved(edited, formula.source, context, { config: declared.path });
  }
  return edits;
}
