import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open } from "./opened-file.ts";

const MOVES = [
  [1, 10, 5],
  [2, 25, 8],
];

describe("trailing comments", () => {
  test.each([
    "1,10,5\t// jab\n2,25,8\t// hook\n",
    "1,10,5 // jab\n2,25,8 // hook\n",
    "1,10,5// jab\n2,25,8//hook\n",
    "1,10,5 // jab, quick; weak\n2,25,8 // hook, slow; strong\n",
    '1,10,5 // or, "jab\n2,25,8 // 2"\n',
    "1,10,5, // jab\n2,25,8, // hook\n",
    "1\t10\t5\t\t// jab\n2\t25\t8\t// hook\n",
    "1;10;5 # jab\n2;25;8\t# hook\n",
    "id,damage,cost\n1,10,5\n2,25,8 // hook\n",
    "id,damage,cost // moves\r\n1,10,5 # jab\r\n2,25,8 // hook\r\n",
    "id\tdamage\tcost\n1\t10\t5\t# jab\n2\t25\t8\t# hook\n",
    '"id","damage","cost"\n"1","10","5" // jab\n"2","25","8"// hook\n',
    "// id,damage,cost\n1,10,5\t// jab\n// 3,0,0 // unused\n2,25,8\t// hook\n",
  ])("are no part of a row, and outlast an edit: %j", (text) => {
    for (const path of ["moves.txt", "moves.csv"]) {
      const file = open(path, text);
      expect([file.rows, file.warnings]).toEqual([MOVES, ""]);
      expect(file.set(1, file.names[2], "9").text).toBe(text.replace("8", "9"));
    }
  });

  test("are found far down a file", () => {
    const { rows } = open("a.csv", `id,hp\n${"a,1\n".repeat(500)}b,2 // boss\n`);
    expect(rows.at(-1)).toEqual(["b", 2]);
  });

  test.each([
    "id,hp,link\na,1,http://example.com/1\n",
    "id,hp,tint\na,1,#ff0000\nb,2, #0f0\n",
    "id,hp,name\na,1,Sword #2\nb,2,C# primer\n",
    "name,hp,cost\nFire // Ice,1,2\n",
    'id,hp,note\na,1,"5 // jab"\n',
    "id,hp,# of hits\na,1,2\n",
    "id,hp,tag\na,1,#boss\n",
  ])("what only looks like one stays: %j", (text) => {
    const file = open("a.csv", text);
    expect([file.rows, file.warnings]).toEqual([
      open("a.csv", text, { trailingComments: false }).rows,
      "",
    ]);
    expect(file.names).toHaveLength(3);
  });

  test("after a word and one space it is a doubt, which either answer settles", () => {
    const text = "id,name\n1,Fire // Ice\n";
    expect(open("a.csv", text).warnings).toMatch(/line 2 may end in a comment.*trailingComments/);
    const read = (trailingComments) => open("a.csv", text, { trailingComments });
    expect(read(true)).toMatchObject({ rows: [[1, "Fire"]], warnings: "" });
    expect(read(false)).toMatchObject({ rows: [[1, "Fire // Ice"]], warnings: "" });
  });

  test("stay at the end when columns come and go, and when a row is cleared", () => {
    const file = () => open("a.csv", "id,hp,mp // all\nimp,1,2\t// weak\nbat,3 // short\n");
    expect(file().addColumn(3, "xp").set(0, "xp", "7").text).toBe(
      "id,hp,mp,xp // all\nimp,1,2,7\t// weak\nbat,3,, // short\n",
    );
    expect(file().changeColumn("mp").text).toBe("id,hp // all\nimp,1\t// weak\nbat,3 // short\n");
    expect(file().set(1, "id", null).set(1, "hp", null).text).toContain('"",, // short\n');
  });

  test("a typed text that would become one is quoted", () => {
    expect(open("a.csv", "id,note\na,b\n").set(0, "note", "5 // jab").text).toContain('"5 // jab"');
  });
});

describe("a .txt with no header", () => {
  test.each([
    ["1,JAB,40,A quick hit.\n2,HOOK,60,It comes from the side.\n", 2, 4],
    ["1, JAB, 40, A quick hit.\n2, HOOK, 60, A slow hit.\n", 2, 4],
    ["1,JAB,40,A quick hit.\n", 1, 4],
    ["JAB,A quick hit.\nHOOK,A slow hit.\n", 2, 2],
    ["JAB\tA quick hit.\nHOOK\tA slow hit.\n", 2, 2],
    ["100\n250\n475\n", 3, 1],
    ["xp\n100\n250\n", 2, 1],
    ["100 // level 2\n250 // level 3\n", 2, 1],
  ])("is a table: %j", (text, rowCount, width) => {
    const { table } = open("a.txt", text);
    expect([table.rowCount, table.columns.length]).toEqual([rowCount, width]);
  });

  test.each([
    "Hello, traveller.\nRest here, if you like.\n",
    "We sold 1,000 copies in May.\nThen 2,500 more went in June.\n",
    "480\n",
  ])("prose is not: %j", (text) => expect(open("a.txt", text).document.tables).toEqual([]));
});

describe("headers", () => {
  test.each([
    "String,StringArray,IntArray",
    "String,LongArray,DoubleList",
    "string,string_list,PackedInt32Array",
    "FName,TArray<FString>,[int]",
    "String,HashSet<string>,ListOfInt",
  ])("%s is a row of types", (types) => {
    const file = open("a.csv", `Name,Tags,Costs\n${types}\nimp,a;b,1;2\nbat,c,3\n`);
    expect([file.rows.length, file.types, file.warnings]).toEqual([
      2,
      ["text", "text", "text"],
      "",
    ]);
  });

  test.each(["Inn,10,3,waltz\n", "Inn,high,red,waltz\n", "Inn,10,3,waltz\nKeep,20,4,march\n"])(
    "names after a # are kept above %j",
    (rows) => {
      const file = open("a.csv", `#Name,Hp,Rug Type - Main Hall,Music\n${rows}`);
      expect([file.names, file.rows[0][0]]).toEqual([
        ["Name", "Hp", "Rug Type - Main Hall", "Music"],
        "Inn",
      ]);
    },
  );

  test("a row that is switched off does not name the one below it", () => {
    expect(open("a.csv", "#imp,10,5\nbat,4,3\n").names[0]).toBe("column_1");
  });
});

describe("lists among numbers", () => {
  const column = (...cells) =>
    open("a.csv", `id,cost\n${cells.map((cell, row) => `r${row},${cell}\n`).join("")}`);

  test("one is a cell that does not fit, and the rest stay numbers", () => {
    const file = column(1, 2, 3, 4, 5, 6, 7, 8, 9, "0;0;10");
    expect([file.types[1], file.rows[8][1], file.rows[9][1]]).toEqual(["integer", 9, "0;0;10"]);
  });

  test.each([[[1, 2, 3, "4;7", "5;8"]], [[1, 2, 3, "08"]]])(
    "%j are text, with a doubt",
    (cells) => {
      const file = column(...cells);
      expect([file.types[1], file.warnings]).toEqual([
        "text",
        expect.stringContaining(cells.at(-1)),
      ]);
    },
  );
});

describe("a quote that runs over rows", () => {
  const text = 'id,name,cost\n1,"Big sword,5\n2,axe,6\n3,nail 2",7\n4,bow,8\n';

  test("is refused with both lines", () => {
    const problems = [
      { place: { file: "a.csv", line: 2 }, message: expect.stringContaining("on to line 4") },
    ];
    expect(() => open("a.csv", text)).toThrow(expect.objectContaining({ problems }));
  });

  test("so it is with no header, and spaces after the commas", () => {
    expect(() => open("a.csv", '1, "Big, 5\n2, axe, 6\n3, nail 2", 7\n')).toThrow(/on to line 3/);
  });

  test("is read either way once the designer has said", () => {
    const bare = open("a.csv", text, { quotes: "none" });
    expect(bare.rows.map((row) => row[1])).toEqual(['"Big sword', "axe", 'nail 2"', "bow"]);
    expect(bare.set(1, "name", '"axe"').text).toBe(text.replace("axe", '"axe"'));
    expect(open("a.csv", text, { quotes: "doubled" }).rows).toHaveLength(2);
  });

  test("is a doubt where there are no numbers to go by", () => {
    expect(open("a.csv", 'id,name\na,"Big\nb,axe\nc,nail 2"\n').warnings).toMatch(
      /line 2 .* line 4/,
    );
  });

  test("a paragraph is no such thing", () => {
    expect(open("a.csv", 'key,en\nhi,"Hello\nWell, bye"\nno,No\n').warnings).toBe("");
  });
});

describe("backslash escapes", () => {
  test.each([
    [String.raw`"Say \"halt\" now"`, 'Say "halt" now'],
    [String.raw`"Say \"halt\", then go"`, 'Say "halt", then go'],
    [String.raw`"\"Halt\""`, '"Halt"'],
    [String.raw`"nail 2\""`, 'nail 2"'],
    [String.raw`"C:\saves\"`, "C:\\saves\\"],
    [String.raw`"a \""b"`, String.raw`a \"b`],
  ])("%s", (cell, value) => {
    const file = open("a.csv", `id,line,hp\na,${cell},1\nb,"x",2\n`);
    expect(file.rows).toEqual([
      ["a", value, 1],
      ["b", "x", 2],
    ]);
  });

  test("are written as the file has them", () => {
    const text = String.raw`id,line
a,"Say \"halt\"\nnow"
`;
    expect(open("a.csv", text).set(0, "line", String.raw`Say "go"\nnow`).text).toBe(
      text.replace("halt", "go"),
    );
  });
});

test("generated files with comments and escapes read as clean ones, and an edit changes only its cell", () => {
  const note = fc
    .string({ unit: fc.constantFrom(...'ab ,;"\\/#'.split("")), maxLength: 6 })
    .map((text) => `w${text}z`);
  const comment = fc.constantFrom("", " // jab", '\t// a, "b', "  # old; 5", "//x");
  const row = fc.tuple(note, fc.nat(999), comment);
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    path: fc.constantFrom("a.csv", "a.txt"),
    escapes: fc.boolean(),
    header: fc.constantFrom(["id note hp"], ["#id note hp"], ["id note hp", "Int StringArray Int"]),
  });
  fc.assert(
    fc.property(style, fc.array(row, { minLength: 1, maxLength: 5 }), row, (style, rest, other) => {
      const { separator, lineEnd, path, escapes, header } = style;
      const quote = (text) =>
        `"${text.replace(escapes ? /["\\]/g : /"/g, escapes ? "\\$&" : '""')}"`;
      const render = (rows) =>
        [
          ...header.map((line) => line.replaceAll(" ", separator)),
          ...rows.map(([text, hp, after], id) => [id, quote(text), hp].join(separator) + after),
        ].join(lineEnd);
      const rows = [['Say "halt" now', 1, ""], ["plain", 2, ""], ...rest];
      const file = open(path, render(rows));
      expect([file.rows, file.warnings]).toEqual([
        rows.map(([text, hp], id) => [id, text, hp]),
        "",
      ]);
      expect(file.set(2, "note", other[0]).set(2, "hp", other[1]).text).toBe(
        render(rows.with(2, [other[0], other[1], rows[2][2]])),
      );
    }),
    { seed: 11, numRuns: 300 },
  );
});
