import { bindingOf, bindingsOf, sourceOf } from "./bindings.ts";
import { hashOf, isProjectPath } from "./folder.ts";
import { areVersions } from "./match-rows.ts";
import { loadLateCode } from "./late-code.ts";
import { ifReady } from "./outcome.ts";
import { Project } from "./project.ts";

type Files = Readonly<Record<string, Uint8Array>>;

/** Whether files of the same names are a later copy of one game's: most tables are much as they were. */
export async function isLaterCopy(earlier: Files, later: Files): Promise<boolean> {
  await loadLateCode();
  const [old, fresh] = [projectOf(earlier), projectOf(later)];
  const hashIn = (files: Files, path: string) => files[path] && hashOf(files[path]);
  const changed = new Set(
    Object.keys(later).filter((path) => hashIn(earlier, path) !== hashIn(later, path)),
  );
  const tables = bindingsOf(old);
  const alike = tables.filter((binding) => {
    if (!binding.origin.files.some(({ path }) => changed.has(path))) return true;
    const namesake = bindingOf(fresh, binding.name);
    return ifReady(
      () => namesake && areVersions({ table: sourceOf(binding), key: [] }, sourceOf(namesake)),
    );
  });
  return changed.size === 0 || alike.length * 2 > tables.length;
}

function projectOf(files: Files): Project {
  return Project.ofFiles(
    Object.entries(files)
      .filter(([path]) => isProjectPath(path))
      .map(([path, bytes]) => ({ path, bytes, size: bytes.length, stamp: "" })),
  );
}
