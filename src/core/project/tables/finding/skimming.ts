import { getOrMake, memoize, withMemos } from "../../../table/index.ts";
import type { Project, ProjectRuntime, QueryDefinition } from "../../state/index.ts";
import { isOpened, type Origin } from "./documents.ts";
import { filesOf } from "./found-files.ts";

/** A small file, once parsed and cached, holds tens of kilobytes. With fewer files that is bearable. */
const CROWDED_FILES = 1000;
/** A larger file would be slow to parse again. */
const MOST_BYTES = 64 * 1024;

export function isCrowded(project: Project): boolean {
  return filesOf(project).files.size > CROWDED_FILES;
}

/** Whether this is a small file of a crowded folder, and its tables follow from its bytes alone. */
function isSkimmable(project: Project, { kind, files: [file], reading, companions }: Origin) {
  const isPlain = kind === "file" && !companions && Object.keys(reading).length === 0;
  return isPlain && file?.bytes !== undefined && file.size <= MOST_BYTES && isCrowded(project);
}

/**
 * For work that visits every file. It asks a question of a file that nobody has opened, and keeps
 * only the answer, which must follow from that file alone. Undefined for a file to be read as usual.
 */
export function skimmer<Args extends string[], Answer>(
  answer: (project: Project, origin: Origin, ...args: Args) => Answer,
) {
  const answersFor = memoize((_bytes: Uint8Array) => new Map<string, Answer>());
  return (project: Project, origin: Origin, ...args: Args): Answer | undefined => {
    if (!isSkimmable(project, origin) || isOpened(project, origin)) return undefined;
    const answers = answersFor(origin.files[0]!.bytes!);
    return getOrMake(answers, [origin.path, ...args].join("\0"), () =>
      withMemos("temporary", () => answer(uncachedCopy(project), origin, ...args)),
    );
  };
}

/**
 * An equal project whose documents and results go when it does. Queries about the whole project,
 * which take no arguments, are still answered by the runtime. Nothing here notices a circle of formulas.
 */
function uncachedCopy(project: Project): Project {
  const results = new Map<object, Map<string, { readonly value: unknown }>>();
  const states = new Map<() => unknown, unknown>();
  function read(query: QueryDefinition<string[], unknown>, copy: Project, args: string[]) {
    const compute = () => ({
      value:
        args.length > 0
          ? query.compute(copy, ...args)
          : withMemos("lasting", () => project.runtime.read(query, project, args)),
    });
    const byKey = getOrMake(results, query, () => new Map());
    return getOrMake(byKey, args.join("\0"), compute).value;
  }
  const shared = (create: () => unknown) => getOrMake(states, create, create);
  const runtime: ProjectRuntime = Object.assign(Object.create(project.runtime), { read, shared });
  return Object.assign(project.renewed(), { runtime });
}
