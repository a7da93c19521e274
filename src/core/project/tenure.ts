import { getOrMake } from "../table/maps.ts";
import type { Project } from "./project.ts";

/** The saved, edited and proposed projects, with room for those that they have just replaced. */
const PROJECTS_KEPT = 8;

const tenures = new WeakMap<Project, { readonly holder: WeakRef<Project> }>();
/** For each lineage, the projects that have a tenure, the latest used last. */
const queues = new WeakMap<object, Set<WeakRef<Project>>>();
let latest: object | undefined;

/**
 * The key under which a project's results are kept, for as long as it is among the few last read.
 * A result may hold the project that it was made in, and that project the results of one before
 * it. Without an end to their tenure, such a chain would keep every version of a day's work.
 */
export function tenureOf(project: Project): object {
  const tenure = tenures.get(project) ?? { holder: new WeakRef(project) };
  if (tenure.holder === latest) return tenure;
  latest = tenure.holder;
  tenures.set(project, tenure);

  const queue = getOrMake(queues, project.lineage, () => new Set());
  queue.delete(tenure.holder);
  queue.add(tenure.holder);
  for (const oldest of queue) {
    if (queue.size <= PROJECTS_KEPT) break;
    queue.delete(oldest);
    const holder = oldest.deref();
    if (holder) tenures.delete(holder);
  }
  return tenure;
}
