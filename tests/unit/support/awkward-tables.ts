import Papa from "papaparse";
import { projectOf } from "./projects.ts";

/** Text that has broken out of a string, a comment or a cell in some language. */
const AWKWARD_TEXTS = [
  'say "hi"',
  "two\nlines",
  "back\\slash\\",
  "]] print('ran') --",
  '"); System.Console.Write("ran',
  "*/ </summary> & <b>",
  "=1+1",
  "+SUM(A1)",
  "@cmd",
  "-2+3",
  "tab\tbell\u00071",
  "line\u2028separator\u0085",
  "_x0041_",
  "勇者の剣 🗡",
  " padded ",
  "end",
];

const csv = (rows) => `${Papa.unparse(rows, { newline: "\n" })}\n`;

/** Keywords and clashing names as tables, columns and keys, with blanks and numbers of every size. */
export function awkwardProject() {
  const keys = ["class", "Class!", "2 fast", "System", "value__", "Kinds", "剣", "__proto__"];
  return projectOf(
    {
      "system.csv": csv([
        [
          "id",
          "name",
          "end",
          "Max HP",
          "max_hp",
          "1st",
          "ToString",
          "__proto__",
          "a.b",
          "攻撃",
          "kind",
        ],
        ...keys.map((key, row) => [
          key,
          AWKWARD_TEXTS[row],
          AWKWARD_TEXTS[row + 8],
          row % 3 ? -row : "",
          row % 2 ? 1e21 : 0.1 + row,
          row ? 2 ** 31 + row : "9223372036854775807",
          row % 3 ? row % 2 === 0 : "",
          row ? row : "18446744073709551615",
          row ? "1.5e-7" : "",
          row ? row : "123456789012345678901234567890",
          row % 2 ? "" : "b",
        ]),
      ]),
      "kinds.csv": "id,parent\na,\nb,a\n",
      "con.csv": "id,name\n-5,Below\n7,Seven\n3,Seven\n",
      "pairs.v2.csv": "left,right,weight,kind\na,1,2,a\na,2,,b\nb,1,0.5,\n",
      "empty.csv": "id,hp\n",
      "nested.json": JSON.stringify([
        { id: "imp", stats: { hp: 3, resist: { fire: 0.5 } }, tags: ["a", "b"], "ui.icon": "i" },
        { id: "ogre", stats: { hp: 9 }, tags: ["c"], "ui.icon": "o" },
      ]),
    },
    {
      tables: {
        system: {
          key: "id",
          label: "name",
          note: AWKWARD_TEXTS.join(" "),
          columns: { kind: { ref: "kinds", note: AWKWARD_TEXTS.join(" ") } },
        },
        kinds: { key: "id", columns: { parent: { ref: "kinds" } } },
        con: { key: "id", label: "name" },
        pairs: {
          file: "pairs.v2.csv",
          key: ["left", "right"],
          columns: { kind: { ref: "kinds" } },
        },
      },
    },
  );
}
