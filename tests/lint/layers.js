/** Lint rules that hold the layout described in docs/architecture.md. */
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** They put the product together, so they may import anything. */
const ENTRY_POINTS = [
  "library/game.ts",
  "library/index.ts",
  "app/main.tsx",
  "app/worker.ts",
  "cli/balance.ts",
  "cli/library.ts",
  "cli/worker.ts",
];

const RELATIVE_IMPORT = /(?:from |import\(|import )"(\.[^"]*)"/g;

const resolved = (file, specifier) => posix.join(posix.dirname(file), specifier);

/** The directories in which two files part ways. `app/*` stands for the files directly in `app`. */
function branchesOf(file, target) {
  const [ours, theirs] = [file, target].map((path) => path.split("/").slice(0, -1).concat("*"));
  const depth = ours.findIndex((name, at) => name !== theirs[at]);
  return depth < 0 ? undefined : [ours, theirs].map((path) => path.slice(0, depth + 1).join("/"));
}

/** A core directory's `index.ts` only shows outsiders what is within, and so closes no circle. */
const isCounted = (file) => !ENTRY_POINTS.includes(file) && !/^core\/.*\/index\.ts$/.test(file);

const graphs = new Map();

/** For each directory, how many times it imports from each of its siblings. */
function graphOf(root) {
  if (graphs.has(root)) return graphs.get(root);
  const graph = new Map();
  for (const path of readdirSync(root, { recursive: true })) {
    const file = path.replaceAll("\\", "/");
    if (!/\.tsx?$/.test(file) || !isCounted(file)) continue;
    for (const [, specifier] of readFileSync(join(root, file), "utf8").matchAll(RELATIVE_IMPORT)) {
      const [from, to] = branchesOf(file, resolved(file, specifier)) ?? [];
      if (!from) continue;
      const counts = graph.get(from) ?? new Map();
      graph.set(from, counts.set(to, (counts.get(to) ?? 0) + 1));
    }
  }
  graphs.set(root, graph);
  return graph;
}

/** A way back from `to` to `from`. Only a circle's least used step is blamed for it. */
function circleThrough(graph, from, to) {
  const weight = graph.get(from)?.get(to) ?? 1;
  const ways = new Map([[to, [from, to]]]);
  for (const [directory, way] of ways) {
    for (const [next, count] of graph.get(directory) ?? [])
      if (count >= weight && !ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(from);
}

/** A rule that checks each import within `src`, given both ends as paths from there. */
function importRule(faultOf) {
  return {
    create(context) {
      const [, root, file] = /^(.*\/src)\/(.*)$/.exec(context.filename.replaceAll("\\", "/")) ?? [];
      const check = ({ source }) => {
        if (!file || !source?.value?.startsWith(".")) return;
        const message = faultOf(file, resolved(file, source.value), root);
        if (message) context.report({ node: source, message });
      };
      return {
        ImportDeclaration: check,
        ImportExpression: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
      };
    },
  };
}

const rules = {
  "games-from-entry-points": importRule((file, target) => {
    const isAllowed = file.startsWith("games/") || ENTRY_POINTS.includes(file);
    return target.startsWith("games/") && !isAllowed && "Only an entry point may import a game.";
  }),

  "through-index": importRule((file, target) => {
    const [, branch = ""] = branchesOf(file, target) ?? [];
    const directory = branch === "core" ? target.split("/", 2).join("/") : branch;
    const isInside = !directory.startsWith("core/") || directory.endsWith("*");
    return !isInside && target !== `${directory}/index.ts` && `Import ${directory}/index.ts.`;
  }),

  "no-directory-cycle": importRule((file, target, root) => {
    const branches = isCounted(file) && branchesOf(file, target);
    const circle = branches && circleThrough(graphOf(root), ...branches);
    return circle && `Directories import one another in a circle: ${circle.join(" → ")}.`;
  }),
};

export default { meta: { name: "layers" }, rules };
