import type { Project } from "../project/index.ts";
import type { JsonPath, Table } from "../table/index.ts";
import { nestingOf } from "./nesting.ts";
import { GENERATED_NOTICE, STRING_ESCAPES } from "./output/index.ts";
import { braced, placeOf, type RecordNotation, recordWriter } from "./records.ts";

const KEYWORD =
  /^(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$/;

/** A function holds 262,143 constants in Lua 5.1, and 65,535 in LuaJIT. Each takes four characters or so. */
const CHARACTERS_PER_FUNCTION = 200_000;

/** Lua 5.1 has only decimal escapes. Three digits keep a digit that follows out of one. */
function quoted(text: string): string {
  const escape = (character: string) =>
    STRING_ESCAPES.get(character) ?? `\\${String(character.charCodeAt(0)).padStart(3, "0")}`;
  return `"${text.replace(/["\\]|[^ -~\P{ASCII}]/gu, escape)}"`;
}

const isName = (name: string) => /^[a-z_]\w*$/i.test(name) && !KEYWORD.test(name);

const LUA_NOTATION: RecordNotation = {
  literal: (value) => (typeof value === "string" ? quoted(value) : String(value ?? "nil")),
  key: (name) => (isName(name) ? `${name} = ` : `[${quoted(name)}] = `),
  list: braced,
  keepsBlanks: false,
};

/** A module that returns the table's rows. */
export function* luaText(project: Project, table: Table): Generator<string> {
  const nesting = nestingOf(project, table);
  const record = recordWriter(table, nesting, LUA_NOTATION);
  let row = 0;
  function* someRows(): Generator<string> {
    for (let length = 0; length < CHARACTERS_PER_FUNCTION && row < table.rowCount; row++) {
      const line = `  ${record(row)},\n`;
      length += line.length;
      yield line;
    }
  }
  yield `-- ${GENERATED_NOTICE}\n\nlocal rows = {\n`;
  yield* someRows();
  yield "}\n\n";
  if (row < table.rowCount) {
    yield "-- Lua limits the constants in one function, so the other rows come in parts.\n";
    yield "local function add(part)\n  for _, row in ipairs(part()) do rows[#rows + 1] = row end\nend\n\n";
  }
  while (row < table.rowCount) {
    yield "add(function() return {\n";
    yield* someRows();
    yield "} end)\n\n";
  }
  const key = table.key.map((column) => placeOf(column, nesting));
  yield key.length > 0 ? indexByKey(key) : "return rows\n";
}

/** The index hangs from a metatable, so that `pairs`, `ipairs` and `#` meet only rows. */
function indexByKey(key: readonly JsonPath[]): string {
  const stepText = (step: string | number) =>
    typeof step === "string" ? quoted(step) : `${step + 1}`;
  return `-- rows.byKey has a level for each column of the key. The first row with a key wins.
local key, byKey = ${braced(key.map((path) => braced(path.map(stepText))))}, {}
for position = #rows, 1, -1 do
  local row, level = rows[position], byKey
  for depth, path in ipairs(key) do
    local value = row
    for _, step in ipairs(path) do
      if type(value) == "table" then value = value[step] else value = nil end
    end
    if value == nil then break end
    level[value] = depth == #key and row or level[value] or {}
    level = level[value]
  end
end
return setmetatable(rows, { __index = { byKey = byKey } })
`;
}
