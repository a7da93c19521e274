import { orUndefined } from "../../table/index.ts";
import { hashOf, isProjectPath, loadedFile } from "../folder/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf, bindingsOf, sourceOf } from "../tables/index.ts";
import { areVersions } from "./match-rows.ts";

type Files = Readonly<Record<string, Uint8Array>>;

/** Whether files of the same names are a later copy of one game's: most tables are much as they were. */
export function isLaterCopy(empty: Project, earlier: Files, later: Files): boolean {
  const projectOf = (files: Files) => {
    const paths = Object.keys(files).filter((path) => isProjectPath(path));
    return empty.withFiles(paths.map((path) => loadedFile(path, files[path]!)));
  };
  const [old, fresh] = [projectOf(earlier), projectOf(later)];
  const hashIn = (files: Files, path: string) => files[path] && hashOf(files[path]);
  const changed = new Set(
    Object.keys(later).filter((path) => hashIn(earlier, path) !== hashIn(later, path)),
  );
  const tables = bindingsOf(old);
  const alike = tables.filter((binding) => {
    if (!binding.origin.files.some(({ path }) => changed.has(path))) return true;
    const namesake = bindingOf(fresh, binding.name);
    const base = () => ({ table: sourceOf(old, binding), key: [] });
    return namesake && orUndefined(() => areVersions(base(), sourceOf(fresh, namesake)));
  });
  return changed.size === 0 || alike.length * 2 > tables.length;
}
