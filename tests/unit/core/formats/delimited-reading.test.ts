import { describe, expect, test } from "vitest";
import { BUILT_IN_FORMATS } from "../../../../src/core/formats/documents/read.ts";
import { valuesOf } from "../../../../src/core/table/vector.ts";
import { open } from "./opened-file.ts";

const ROWS = [
  ["imp", 12, 1.5],
  ["ogre", 80, 0.25],
];
const BODY = "imp,12,1.5\nogre,80,0.25\n";
const PLAIN = `id,hp,speed\n${BODY}`;

describe("one table, saved in many ways", () => {
  test.each(
    Object.entries({
      plain: PLAIN,
      "a BOM": `\uFEFF${PLAIN}`,
      CRLF: PLAIN.replaceAll("\n", "\r\n"),
      CR: PLAIN.replaceAll("\n", "\r"),
      "mixed line ends": "id,hp,speed\r\nimp,12,1.5\rogre,80,0.25\n",
      "no final newline": PLAIN.trimEnd(),
      tabs: PLAIN.replaceAll(",", "\t"),
      "semicolons and decimal commas": PLAIN.replaceAll(",", ";").replaceAll(".", ","),
      "quoted decimal commas": 'id,hp,speed\nimp,12,"1,5"\nogre,80,"0,25"\n',
      "quotes everywhere": PLAIN.replace(/[^,\n]+/g, '"$&"'),
      "spaces after separators": 'id, hp, speed\nimp, "12", 1.5\n ogre , 80, 0.25\n',
      "a trailing separator": PLAIN.replaceAll("\n", ",\n"),
      "gaps and comments":
        "# Foes, all, of them\nid,hp,speed\n\nimp,12,1.5\n,,\n  \n#bat,1,2\nogre,80,0.25\n,,\n",
      "// comments": "// Foes, all\nid,hp,speed\nimp,12,1.5\n//bat,1,2\nogre,80,0.25\n",
      "a comment that needed quotes": `id,hp,speed\n"#bat, old",1,2\n${BODY}`,
      "a sep= line": `sep=;\n${PLAIN.replaceAll(",", ";")}`,
      "a title": `Enemies,,\n,,\n${PLAIN}`,
      "export details": `Exported,2026-01-05\nBy:,Studio\nRows,2\n\n${PLAIN}`,
      "a code fence": `\`\`\`csv\n${PLAIN}\`\`\`\n`,
      "group names": `,Stats,\n${PLAIN}`,
      units: `id,hp,speed\n,(points),(m/s)\n${BODY}`,
      currency: `id,hp,speed\n,$,-\n${BODY}`,
      "dashes for units": `id,hp,speed\n,-,-\n${BODY}`,
      "export details in full rows": `Game,Dusk,\nVersion,3,\n${PLAIN}`,
      "marked types below the names": `id,hp,speed\n#string,int,float\n${BODY}`,
      "numbers, marked names, offsets, types": `key,0,1\n#id,hp,speed\noffset,0,4\nstr,int32,single\n${BODY}`,
      "labels, names": `Enemy Name,Hit Points,Move Speed\n${PLAIN}`,
      "names, types": `id,hp,speed\nstring,int,float\n${BODY}`,
      "types, names": `string,int,float\n${PLAIN}`,
      "names, types, comments": `id,hp,speed\nstr,int,float\nName,Health,Pace\n${BODY}`,
      "labels, types, names, sides": `名称,生命,速度\nstring,int,float\nid,hp,speed\ncs,cs,c\n${BODY}`,
      "a marked header": `#id,hp,speed\n${BODY}`,
      "marked rows and a marker column": `#,Foes,,\n#,id,hp,speed\n#,string,int,float\n#,名称,生命,速度\n,imp,12,1.5\n,ogre,80,0.25\n`,
      "##var and ##type": `##var,id,hp,speed\n##type,string,int,float\n##,Who,How much,How fast\n,imp,12,1.5\n,ogre,80,0.25\n`,
    }),
  )("%s", (_, text) => {
    const file = open("foes.csv", text);
    expect([file.names, file.types]).toEqual([
      ["id", "hp", "speed"],
      ["text", "integer", "number"],
    ]);
    expect(file.rows).toEqual(ROWS);
    const changed = file.set(1, "hp", "95").text;
    expect(changed).toBe(text.replace("80", "95"));
    expect(open("foes.csv", changed).set(1, "hp", "80").text).toBe(text);
  });
});

describe("columns", () => {
  test("empty, repeated and numeric names", () => {
    expect(open("a.csv", "id,,hp,hp,hp_2\na,1,2,3,4\n").names).toEqual([
      "id",
      "column_2",
      "hp",
      "hp_3",
      "hp_2",
    ]);
    expect(open("a.csv", "level,1,2,3\nimp,5,9,7\n").names).toEqual(["level", "1", "2", "3"]);
    expect(open("a.csv", "#,Name,HP\n1,imp,5\n2,bat,6\n").names).toEqual(["#", "Name", "HP"]);
    expect(open("a.csv", "__proto__,constructor\n1,2\n").rows).toEqual([[1, 2]]);
  });

  test("300 of them", () => {
    const line = (cell) => Array.from({ length: 300 }, (_, index) => cell(index)).join(",");
    const file = open("a.csv", `${line((index) => `c${index}`)}\n${line((index) => index)}\n`);
    expect(file.rows[0][299]).toBe(299);
  });

  test("labels and comments become notes", () => {
    const { table } = open(
      "a.csv",
      "Who,Hit Points\nid,hp\nstring,int\nThe key,At tier 1\nimp,1\nbat,2\n",
    );
    expect(table.columns[1].note).toBe("Hit Points · At tier 1");
  });

  test("ragged rows have missing cells, and a long one is pointed out", () => {
    const file = open("a.csv", "id,hp,note\nimp\nbat,2,\nelf,3,a,b\n");
    expect(file.rows).toEqual([
      ["imp", null, null, null],
      ["bat", 2, "", null],
      ["elf", 3, "a", "b"],
    ]);
    expect(file.warnings).toMatch(/line 4 has more cells/);
  });
});

test.each([
  ["name,type,kind\nspeed,float,number\nlives,int,number\n", "name", 2],
  ["key,value,default\ntitle,Dusk,Dawn\nlives,3,1\ngold,4,2\n", "key", 3],
  ["id,hp\nimp,lots\nbat,2\nelf,3\n", "id", 3],
  ["id,hp,mp\nUndead,,\nimp,1,2\nbat,1,2\n", "id", 3],
  ["id,drops\nimp,a,b,c,d\nbat,a,b,c,d\n", "id", 2],
  ["foe,,\nimp,1,2\nbat,1,2\n", "foe", 2],
  ["imp,12,1.5\nbat,80,2\n", "column_1", 2],
  ["Item ID,Item Name\nid,name\n1,axe\n2,bow\n", "id", 2],
  ["id,en\nstring,string\n编号,英文\nhi,Hello\nbye,Bye\n", "id", 2],
  ["id,hp\n1,5\n#2,6\n3,7\n", "id", 2],
  ["rank,name\n#1,imp\n#2,bat\n", "rank", 2],
  ["colour,name\n#0f0,green\n#ff0000,red\n", "colour", 2],
  ["key,en,de\nhi,Hello,Hallo\nyes,Yes,Ja\none,1,1\nno,No,Nein\n", "key", 4],
  ["键,英文\nkey,en\nhi,Hello\nbye,Bye\n", "key", 2],
  ["# Words, v2\nkey,en\nhi,Hello\n", "key", 1],
  ["#,名称,值\n,title,Dusk\n,lives,3\n,gold,4\n", "名称", 3],
  ["##var,Id,Hp\n##type,int,int\n##,id,hp\n,1,3\n", "Id", 1],
  ["id,hp,mp,xp\nint,int,int,int\n编号,,,\n1,2,3,4\n2,3,4,5\n", "id", 2],
  ["name,tags\nimp,a,b,c,d\nbat,a,b,c,e\n", "name", 2],
  ["axe,melee,10\nbow,ranged,7\n", "column_1", 2],
  ["1,10,100\n2,25,250\n", "column_1", 2],
  ["level,1\nhp,100\n", "name", 2],
  ["axe,melee,common\nbow,ranged,rare\nclub,melee,rare\n", "column_1", 3],
  ["MENU_START,Start\nMENU_QUIT,Quit\n", "name", 2],
  ["Weapon,Rarity\nAxe,Common\nBow,Rare\n", "Weapon", 2],
  ["attacker,fire\nfire,Weak\nwater,Strong\n", "attacker", 2],
  ["imp,art/imp,10,3,3,5\n", "column_1", 1],
  ["name,Hero\nhp,100\nspeed,1.5\n", "name", 3],
  ["Settings,\n\nlives,3\ngold,5\n", "name", 2],
  ["lives,3,\ngold,5,\n", "name", 2],
  ['Key,Pace\nid," speed"\nint,int\n1,2\n', "id", 1],
  ["id,hero\nname,Hero\nhp,100\n", "name", 3],
  ["stat,Knight\nhp,100\nspeed,1.5\n", "stat", 2],
  ["name,cost\nattack,100\nspeed,15\n", "name", 2],
  ["key,en,de\ntext,Text,Text\nhi,Hello,Hallo\n", "key", 2],
  ["key,en,de\nstring,String,Saite\nhi,Hello,Hallo\n", "key", 2],
  ["speed\n1,5\n2,25\n3\n", "speed", 3],
  ["id,name,hp\nint,string,int\n编号,名称,生命\n", "id", 0],
  ["id,name,hp\nint,string,int\nall,c,s\nThe id,Its name,Hit points\n", "id", 0],
  ["编号,名称\nid,name\n", "id", 0],
  ["keys,en,fr\nLOCALE,en,fr\nPLAY,Play,Jouer\n", "keys", 2],
  [",Level,,\nclass,1,2,3\nmage,10,12,14\nrogue,11,13,15\n", "class", 2],
  ["zone,items\nwood,herb,twig,stone\ncave,ore,gem,bone\n", "zone", 2],
  ["class,str,int\nstring,int,int\nmage,3,9\nthief,4,5\n", "class", 2],
  ["职业,力量,智力,敏捷\nclass,str,int,dex\nmage,3,9,4\nthief,4,5,9\n", "class", 2],
  ["colour,name\n#FFF,white\n#bee,off\n", "colour", 1],
  ["id,hp\n1,5\n#REF!,6\n#N/A,7\n", "id", 3],
  ["Name;Speed, m/s;Mass, kg\nimp;1,5;2,5\nbat;2,5;0,3\n", "Name", 2],
  ["name,tags (a;b;c)\nimp,x;y;z\nbat,p;q;r\n", "name", 2],
  ["key,0,1,2\n#,Name,Hat,Boots\nint32,str,Item,Item\n0,a,1,2\n1,b,3,4\n", "#", 2],
])("data is not taken for a header, nor a header for data: %j", (text, firstName, rowCount) => {
  const { names, rows } = open("a.csv", text);
  expect([names[0], rows.length]).toEqual([firstName, rowCount]);
});

test("a game's own types make a row of types, and a lone word below one is pointed out", () => {
  const file = open("a.csv", "id,kind,icon\nint,EKind,Sprite\n1,Melee,axe\n2,Ranged,bow\n");
  expect([file.rows.length, file.warnings]).toEqual([2, ""]);
  expect(open("a.csv", "id,hp\nstring,int\nimp,lots\nbat,2\nelf,3\n").warnings).toMatch(/line 3/);
});

test("rising numbers that may be names or data are pointed out, unless they start at 1", () => {
  expect(open("a.csv", "axe,10,50\nbow,7,60\n").warnings).toMatch(/line 1 has numbers that rise/);
  expect(open("a.csv", "curve,1,2\nhp,7,60\n").warnings).toBe("");
});

test.each([
  ["Aria,Dunmoor\nBorin,Highfell\n", { headerLine: 0 }],
  ["Name,Aria\nHP,100\nSpeed,3\n", { headerLine: 0 }],
  ["zone,gold,wood\nnorth,gold,wood\nsouth,none,wood\n", { headerLine: 0 }],
  ["key,en\ntext,text\nhi,Hello\n", { dataLine: 2 }],
  ["id,title,icon\nstring,LocKey,Sprite\naxe,item.axe,axe.png\n", { dataLine: 2 }],
  ["axe,10,50\nbow,7,60\n", { headerLine: 0 }],
])(
  "a row that could be a header or data is a doubt, which either answer settles: %j",
  (text, asData) => {
    const { document, warnings, rows } = open("a.csv", text);
    expect([document.otherReading, warnings]).toEqual([
      asData,
      expect.stringMatching(/If it is data, set .* \(--/),
    ]);
    const [data, header] = [asData, { dataLine: document.reading.dataLine }].map((reading) =>
      open("a.csv", text, reading),
    );
    expect([data.rows.length, data.warnings]).toEqual([rows.length + 1, ""]);
    expect([header.rows, header.warnings]).toEqual([rows, ""]);
  },
);

test.each([
  "keys,en,es\nGREET,Hello,Hola\nBYE,Bye,Adiós\n",
  "Weapon,Rarity\nAxe,Common\n",
  "Name,Multiplier\nAttack,1.5\nSpeed,2\n",
  "variant id\nwolf_Assault\nhound_Standard\n",
  "Waffe,Seltenheit\naxt,selten\nbogen,häufig\n",
])("an ordinary header raises no doubt: %j", (text) => {
  expect(open("a.csv", text)).toMatchObject({
    names: text.split("\n")[0].split(","),
    warnings: "",
  });
});

test("colours with spaces are not taken for large numbers", () => {
  const colours = (other) => open("a.csv", `id,tint\na,255 225 155\nb,${other}\n`);
  expect(colours("125 100 90")).toMatchObject({ types: ["text", "text"], warnings: "" });
  expect(colours("90 100 100")).toMatchObject({
    types: ["text", "text"],
    warnings: expect.stringContaining("or a list"),
  });
});

test("lists of three-digit ids are not taken for large numbers", () => {
  const lists = open("a.csv", 'id,drops\na,"101,102"\nb,"103,104,105"\nc,106\n');
  expect([lists.types[1], lists.warnings]).toEqual(["text", expect.stringContaining("or a list")]);
  expect(open("a.csv", 'id,xp\na,"12,500"\nb,"125,500"\nc,"250,500"\n').rows[1][1]).toBe(125500);
});

test("a tabbed .txt is a table even with a sentence in every row", () => {
  expect(open("a.txt", "1\tIt cuts.\t10\n2\tIt shoots.\t12\n").rows.length).toBe(2);
});

describe("numbers", () => {
  const column = (cells, separator = ",") => {
    const lines = cells.map((cell, row) => `r${row}${separator}"${cell}"`);
    const file = open("a.csv", `id${separator}x\n${lines.join("\n")}`);
    return [file.types[1], ...file.rows.map((row) => row[1])];
  };

  test.each([
    [
      ["1,200", "950"],
      ["integer", 1200, 950],
    ],
    [
      ["1,234.5", "2"],
      ["number", 1234.5, 2],
    ],
    [
      ["1.234,5", "2.000"],
      ["number", 1234.5, 2000],
    ],
    [
      ["1\u00a0200", "1'500"],
      ["integer", 1200, 1500],
    ],
    [
      ["1e3", "2.5E-02"],
      ["number", 1000, 0.025],
    ],
    [
      ["１２", "０．５"],
      ["number", 12, 0.5],
    ],
    [
      ["15%", "7%"],
      ["number", 0.15, 0.07],
    ],
    [
      ["0.000000", "-.5", "+2"],
      ["number", 0, -0.5, 2],
    ],
    [
      ["9007199254740993", "1"],
      ["integer", "9007199254740993", 1],
    ],
    [
      ["007", "100", "200"],
      ["text", "007", "100", "200"],
    ],
    [
      ["1,2,3", "4", "5"],
      ["text", "1,2,3", "4", "5"],
    ],
    [
      ["lots", "4", "", "5"],
      ["integer", "lots", 4, null, 5],
    ],
    [
      ["n/a", "-", "#DIV/0!", "5"],
      ["integer", "n/a", "-", "#DIV/0!", 5],
    ],
    [
      ["1942", "Doom", "Myst"],
      ["text", "1942", "Doom", "Myst"],
    ],
    [
      ["TRUE", "false", ""],
      ["boolean", true, false, null],
    ],
  ])("%j", (cells, expected) => expect(column(cells)).toEqual(expected));

  test.each([",", ";", "\t"])("1,2 is not guessed, with %j between cells", (separator) => {
    const text = `id${separator}x\na${separator}"1,2"\nb${separator}"3,4"\n`;
    const file = open("a.csv", text);
    expect(file.rows[0]).toEqual(["a", "1,2"]);
    expect(file.table.warnings).toMatchObject([
      { column: "x", message: expect.stringContaining("decimal or a list") },
    ]);
    expect(valuesOf(file.table.columns[1].values("number"))).toEqual([1.2, 3.4]);
    expect(open("a.csv", text, { decimal: "," }).rows[0]).toEqual(["a", 1.2]);
  });

  test("one column's decimal commas settle the rest of the file", () => {
    expect(open("a.csv", "a;b;c\n0,25;1,2;1.200\n").rows).toEqual([[0.25, 1.2, 1200]]);
    expect(open("a.csv", "a;c\nx;1.200\n").warnings).toMatch(/could mark thousands/);
  });
});

describe("other layouts", () => {
  test("Unreal's --- column", () => {
    const file = open("a.csv", '---,Damage,Tags\nSword,"10.000000","(""a"",""b"")"\n');
    expect(file.rows).toEqual([["Sword", 10, '("a","b")']]);
    expect(file.set(0, "Damage", "12.5").text).toContain('Sword,"12.500000",');
  });

  test("quoted cells keep line breaks and edge spaces, and stray quotes are text", () => {
    const file = open(
      "a.csv",
      'id,note\r\na," two\r\n\r\n# lines "\r\nb,5" blade\r\nc,"Old" sword\r\n',
    );
    expect(file.rows.map((row) => row[1])).toEqual([
      " two\r\n\r\n# lines ",
      '5" blade',
      '"Old" sword',
    ]);
  });

  test("colours are no comments, and comments can be turned off", () => {
    expect(open("a.csv", "colour,n\n#ff0000,1\n#00ff00,2\n").rows).toHaveLength(2);
    expect(open("a.csv", "tag,n\n#a,1\n#b,2\n", { comments: false }).rows).toHaveLength(2);
  });

  test("a table whose rows mostly start with # is pointed out, until the designer has said", () => {
    const text = "token,en\n#Menu_Start,Start\n#Menu_Quit,Quit\nTitle,Dusk\n";
    expect(open("a.csv", text).warnings).toMatch(/line 2 starts with #.*--no-comments/);
    expect(open("a.csv", text, { comments: true }).warnings).toBe("");
    expect(open("a.csv", "id,hp\n#imp,1\nbat,2\n").warnings).toBe("");
  });

  test("names and values, with or without a header, as rows or as a record", () => {
    const body = "title,Dusk\ngravity,9.8\nlives,3\n";
    expect(open("a.csv", `name,value\n${body}`).rows).toHaveLength(3);
    expect(open("a.csv", "gravity,9.8\nlives,3\n").rows).toEqual([
      ["gravity", 9.8],
      ["lives", 3],
    ]);
    for (const text of [body, `Setting,Value\n${body}`]) {
      const record = open("a.csv", text, { layout: "record" });
      expect([record.names, record.rows]).toEqual([
        ["title", "gravity", "lives"],
        [["Dusk", 9.8, 3]],
      ]);
      expect(record.set(0, "lives", 5).addColumn(3, "fog").set(0, "fog", "on").text).toBe(
        `${text.replace("3", "5")}fog,on\n`,
      );
    }
  });

  test("the designer overrules the header, and the reading shown gives the same table", () => {
    const text = "id,hp,mp\nboss,lots,many\nimp,1,2\nbat,3,4\n";
    const guessed = open("a.csv", text);
    expect(guessed.warnings).toMatch(/line 2 .* part of the header/);
    expect(open("a.csv", text, guessed.document.reading).rows).toEqual(guessed.rows);
    expect(open("a.csv", text, { dataLine: 2 }).rows).toHaveLength(3);
    expect(open("a.csv", text, { headerLine: 2 }).names).toEqual(["boss", "lots", "many"]);
    expect(open("a.csv", text, { headerLine: 0 }).rows).toHaveLength(4);
    expect(() => open("a.csv", text, { headerLine: 9 })).toThrow(/file ends before/);
  });

  test("prose is no table, and a tab-separated .TXT is", () => {
    const prose =
      "Copyright 2026, the studio\n\nPermission is granted, free of charge, to anyone\nwho asks, and so on.\n";
    expect(open("LICENSE.txt", prose).document.tables).toEqual([]);
    expect(open("words.txt", "imp\nbat\n").document.tables).toEqual([]);
    expect(open("FOES.TXT", PLAIN.replaceAll(",", "\t")).rows).toEqual(ROWS);
    expect(
      ["a.CSV", "a.Tsv", "a.cdb", "a.png"].map((path) => BUILT_IN_FORMATS.isTablePath(path)),
    ).toEqual([true, true, true, false]);
  });
});

test.each([
  ['id,note\na,fine\nb,"open\nc,x\n', 3, /quote that does not close/],
  ['id,note\nb,"open\nc,"x"\n', 2, /quote that does not close/],
  ["id,hp\n<<<<<<< HEAD\na,1\n=======\na,2\n>>>>>>> theirs\n", 2, /merge conflict/],
])("a broken file names its line: %j", (text, line, cause) => {
  const problems = [{ place: { file: "a.csv", line }, message: expect.stringMatching(cause) }];
  expect(() => open("a.csv", text)).toThrow(expect.objectContaining({ problems }));
});
