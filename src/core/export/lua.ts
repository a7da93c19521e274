import type { Project } from "../project/project.ts";
import type { Table } from "../table/table.ts";
import { type Exported, filePerTable, gameValue, GENERATED_NOTICE, runsOf } from "./exported.ts";
import { type Notation, recordWriter } from "./records.ts";

const KEYWORDS = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

/** A function holds 262,143 constants in Lua 5.1, and 65,535 in LuaJIT. */
const CELLS_PER_FUNCTION = 20_000;

const ESCAPES = new Map([
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["\n", "\\n"],
  ["\t", "\\t"],
]);

/** Lua 5.1 has only decimal escapes. Three digits keep a digit that follows out of one. */
function quoted(text: string): string {
  const escape = (character: string) =>
    ESCAPES.get(character) ?? `\\${String(character.charCodeAt(0)).padStart(3, "0")}`;
  return `"${text.replace(/["\\]|[^ -~\P{ASCII}]/gu, escape)}"`;
}

const isName = (name: string) => /^[a-z_]\w*$/i.test(name) && !KEYWORDS.has(name);

const LUA_NOTATION: Notation = {
  literal: (value) => (typeof value === "string" ? quoted(value) : String(value ?? "nil")),
  key: (name) => (isName(name) ? `${name} = ` : `[${quoted(name)}] = `),
  list: (items) => `{ ${items.join(", ")} }`,
  keepsBlanks: false,
};

/** A module for each table, which returns its rows. */
export function luaExport(project: Project, tables: readonly Table[]): Exported {
  return { files: filePerTable(tables, "lua", (table) => moduleOf(project, table)), notes: [] };
}

function* moduleOf(project: Project, table: Table): Generator<string> {
  const record = recordWriter(project, table, LUA_NOTATION, (column, row) =>
    gameValue(table, column, row),
  );
  function* rowsBetween(from: number, to: number): Generator<string> {
    for (let row = from; row < to; row++) yield `  ${record(row)},\n`;
  }
  const [first = [0, 0], ...others] = runsOf(table, CELLS_PER_FUNCTION);
  yield `-- ${GENERATED_NOTICE}\n\nlocal rows = {\n`;
  yield* rowsBetween(first[0], first[1]);
  yield "}\n\n";
  if (others.length > 0) {
    yield "-- Lua limits the constants in one function, so the other rows come in parts.\n";
    yield "local function add(part)\n  for _, row in ipairs(part()) do rows[#rows + 1] = row end\nend\n\n";
  }
  for (const [from, to] of others) {
    yield "add(function() return {\n";
    yield* rowsBetween(from, to);
    yield "} end)\n\n";
  }
  yield table.key.length > 0 ? indexByKey(table.key) : "return rows\n";
}

/** The index hangs from a metatable, so that `pairs`, `ipairs` and `#` meet only rows. */
function indexByKey(key: readonly string[]): string {
  return `-- rows.byKey has a level for each column of the key. The first row with a key wins.
local key, byKey = { ${key.map(quoted).join(", ")} }, {}
for position = #rows, 1, -1 do
  local row, level = rows[position], byKey
  for depth, column in ipairs(key) do
    local value = row[column]
    if value == nil then break end
    level[value] = depth == #key and row or level[value] or {}
    level = level[value]
  end
end
return setmetatable(rows, { __index = { byKey = byKey } })
`;
}
