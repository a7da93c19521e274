import { CONFIG_FILE, isRecord, peek, type Project } from "../../../core/project/index.ts";
import { fileNameOf, isNumeric } from "../../../core/table/index.ts";

/** What the designer has said of a model that they mean to add. */
export interface RecipeRequest {
  readonly kind: "module" | "command";
  readonly name: string;
  readonly tables: readonly string[];
  readonly gives: "map" | "network" | "numbers";
}

export interface Recipe {
  readonly path: string;
  /** A small working model of the project's own tables, to be replaced by the game's code. */
  readonly source: string;
  /** Where `setting` goes in `workbench.json`. */
  readonly where: string;
  readonly setting: string;
}

const quoted = (text: string) => JSON.stringify(text);
const member = (name: string) => (/^[a-z_$][\w$]*$/i.test(name) ? `.${name}` : `[${quoted(name)}]`);

/** A column of numbers that is neither a key nor a reference, as its file names it. */
function exampleIn(project: Project, table: string) {
  const { columns = [], key = [] } = peek(() => project.table(table)) ?? {};
  const column = columns.find(
    (each) =>
      isNumeric(each.type) &&
      !each.ref &&
      !key.includes(each.name) &&
      !fileNameOf(each).includes("."),
  );
  return column && fileNameOf(column);
}

const MODULE_ENDINGS = {
  numbers: `  return { metrics: { score: value * inputs.level * random() } };`,
  map: `  const tileAt = () => (random() < 0.15 + inputs.level / 50 ? "#" : ".");
  const tiles = Array.from({ length: 16 }, () => \`.\${Array.from({ length: 22 }, tileAt).join("")}.\`);
  return {
    metrics: { value },
    map: {
      tiles,
      legend: { "#": { name: "Wall" }, ".": { name: "Floor", walkable: true } },
      markers: [{ x: 0, y: 0, kind: "start" }, { x: 23, y: 15, kind: "exit" }],
    },
  };`,
  network: `  const kinds = ["fight", "shop", "treasure"];
  const nodes = [{ kind: "start" }];
  const links = [];
  while (nodes.length < 8 + inputs.level) {
    links.push([Math.floor(random() * nodes.length), nodes.length]);
    nodes.push({ kind: kinds[Math.floor(random() * kinds.length)] });
  }
  return { metrics: { value }, network: { nodes, links, directed: true } };`,
};

const COMMAND_ENDINGS = {
  numbers: `    return {"metrics": {"score": value * inputs["level"] * dice.random()}}`,
  map: `    tile = lambda: "#" if dice.random() < 0.15 + inputs["level"] / 50 else "."
    return {"metrics": {"value": value}, "map": {
        "tiles": ["." + "".join(tile() for x in range(22)) + "." for y in range(16)],
        "legend": {"#": {"name": "Wall"}, ".": {"name": "Floor", "walkable": True}},
        "markers": [{"x": 0, "y": 0, "kind": "start"}, {"x": 23, "y": 15, "kind": "exit"}]}}`,
  network: `    later = range(1, 8 + inputs["level"])
    return {"metrics": {"value": value}, "network": {
        "nodes": [{"kind": "start"}] + [{"kind": dice.choice(["fight", "shop"])} for _ in later],
        "links": [[dice.randrange(node), node] for node in later],
        "directed": True}}`,
};

function moduleSource(
  { tables: [table], gives }: RecipeRequest,
  column: string | undefined,
): string {
  const rows = table === undefined ? "[]" : `tables${member(table)}`;
  const value = column
    ? `rows[Math.floor(random() * rows.length)]${member(column)}`
    : "rows.length";
  return `// Import your game's own code here. random() is seeded, and so is Math.random().
export default function run({ tables, inputs, random }) {
  const rows = ${rows};
  const value = ${value};
${MODULE_ENDINGS[gives]}
}
`;
}

function commandSource(
  { tables: [table], gives }: RecipeRequest,
  column: string | undefined,
): string {
  const rows = table === undefined ? "[]" : `tables[${quoted(table)}]`;
  const value = column ? `dice.choice(rows).get(${quoted(column)}) or 0` : "len(rows)";
  return `import json, random, sys

def run(tables, inputs, dice):
    rows = ${rows}
    value = ${value}
${COMMAND_ENDINGS[gives]}

# One line of tables comes first, and then a line for each run.
for line in sys.stdin:
    given = json.loads(line)
    if "tables" in given:
        tables = given["tables"]
    else:
        dice = random.Random(given["seedNumber"])
        print(json.dumps(run(tables, given["inputs"], dice)), flush=True)
`;
}

/** The two things to paste, written for this project as it is saved. `python` is that program's name. */
export function recipeFor({ saved }: Project, request: RecipeRequest, python: string): Recipe {
  const { kind, name, tables } = request;
  const path = `balance/${name}.${kind === "module" ? "js" : "py"}`;
  const column = tables[0] === undefined ? undefined : exampleIn(saved, tables[0]);
  const list = (texts: readonly string[]) => `[${texts.map(quoted).join(", ")}]`;
  const entry = [
    `${quoted(name)}: {`,
    ...(kind === "module"
      ? [`  "module": ${quoted(path)},`]
      : [`  "command": ${list([python, path])},`, `  "watch": ${list([path])},`]),
    `  "tables": ${list(tables)},`,
    `  "inputs": { "level": { "default": 1, "min": 1, "max": 10 } }`,
    "}",
  ];
  const source = (kind === "module" ? moduleSource : commandSource)(request, column);
  return { path, source, ...placed(saved, entry) };
}

function placed({ files, config }: Project, entry: readonly string[]) {
  const within = (head: string[], lines: readonly string[]) => [
    ...head,
    ...lines.map((line) => `  ${line}`),
    "}",
  ];
  const section = within(['"models": {'], entry);
  const json = isRecord(config.json) ? config.json : {};
  const comma = (isFollowed: boolean) => (isFollowed ? "," : "");
  if (!files.has(CONFIG_FILE)) {
    const setting = within(["{", '  "version": 1,'], section).join("\n");
    return { where: `Save this as ${CONFIG_FILE}, beside your tables.`, setting };
  }
  if ("models" in json) {
    const setting = entry.join("\n") + comma(config.models.length > 0);
    return { where: `Paste this into ${CONFIG_FILE}, straight after "models": {`, setting };
  }
  const setting = section.join("\n") + comma(Object.keys(json).length > 0);
  return { where: `Paste this into ${CONFIG_FILE}, straight after its first {`, setting };
}
