import { describe, expect, test } from "vitest";
import { open } from "./opened-file.ts";

const csv = (text, reading = {}) => open("a.csv", text, reading);

describe("a cell follows its column's style, and setting it back restores it", () => {
  test.each([
    ["1.50", "2.25", "2", "2.00", "1.5"],
    ["1.0", "2.5", "3", "3.0", "1"],
    ["2", "2.5", "3.25", "3.25", "2"],
    ["0.5", "0.25", "0.35", "0.35", "0.5"],
    ["15%", "5%", "0.075", "7.5%", "0.15"],
    ["15%", "5%", "20%", "20%", "15%"],
    ["1.5E+03", "2", "25000", "2.5E+04", "1500"],
    ['"1,200"', '"3,400"', "5", "5", "1200"],
    ['"0,5"', '"0,25"', "2.75", '"2,75"', "0,5"],
    ["TRUE", "FALSE", "false", "FALSE", "true"],
    ["imp", "bat", 'a "big", one', '"a ""big"", one"', "imp"],
    ['"imp"', '"bat"', "a,b", '"a,b"', "imp"],
    ['5" blade', "bat", '6" blade', '6" blade', '5" blade'],
    ["", "7", "3", "3", ""],
    [".5", "7", "2", "2", ".5"],
    ["0.69999998807907104", "7", "2", "2", "0.69999998807907104"],
    ["  12 ", "7", "130", "  130 ", "12"],
    ["9007199254740993", "7", "9007199254740995", "9007199254740995", "9007199254740993"],
  ])("%s beside %s, set to %s", (cell, other, typed, written, back) => {
    const file = (first) => `id,x\na,${first}\nb,${other}\n`;
    expect(csv(file(cell)).set(0, "x", typed).text).toBe(file(written));
    expect(csv(file(written)).set(0, "x", back).text).toBe(file(cell));
  });

  test("a file's only decimal comma is kept", () => {
    const whole = csv("id;x\na;1,5\n").set(0, "x", "2").text;
    expect(csv(whole).set(0, "x", "1.5").text).toBe("id;x\na;1,5\n");
  });

  test("a column that has lost its one trailing zero follows the table", () => {
    expect(csv("a,b\n1.15,0.10\n0.85,0.25\n").set(0, "a", "0.9").text).toBe(
      "a,b\n0.90,0.10\n0.85,0.25\n",
    );
  });

  test("a column that has lost its one thousands mark follows the table, if all of it agrees", () => {
    const file = (xp, gold) => `id,xp,gold\na,${xp},"2,500"\nb,950,${gold}\n`;
    expect(csv(file(5, 7)).set(0, "xp", "1200").text).toBe(file('"1,200"', 7));
    expect(csv(file(5, 7000)).set(0, "xp", "1200").text).toBe(file(1200, 7000));
  });

  test("a cleared cell is left off the end of its row only where other rows stop early", () => {
    const cleared = (others) => csv(`a,b,c\nx,,5\n${others}`).set(0, "c", "").text;
    expect(cleared("y,1\n")).toBe("a,b,c\nx\ny,1\n");
    expect(cleared("y,1\nz,1,\n")).toBe("a,b,c\nx,,\ny,1\nz,1,\n");
    expect(cleared("y,1,2\n")).toBe("a,b,c\nx,,\ny,1,2\n");
  });

  test("a file that never quotes keeps its inner quotes bare", () => {
    expect(csv('id;text\na;x\nb;say "no"\n').set(0, "text", 'say "go"').text).toBe(
      'id;text\na;say "go"\nb;say "no"\n',
    );
  });

  test("computed values lose their floating-point noise", () => {
    expect(csv("x,y\n1,a\n").set(0, "x", 0.1 + 0.2).text).toBe("x,y\n0.3,a\n");
  });
});

describe("rows", () => {
  const text = 'id,hp\r\n"a",1\r\n# bosses\r\n"b",2\r\n\r\n"c",3';

  test("are added, removed and moved around comments and gaps", () => {
    expect(csv(text).addRow(3, { id: "d", hp: 4 }).text).toBe(`${text}\r\n"d",4`);
    expect(csv(text).removeRow(1).text).toBe(text.replace('"b",2\r\n', ""));
    expect(csv(text).removeRow(2).text).toBe('id,hp\r\n"a",1\r\n# bosses\r\n"b",2\r\n');
    expect(csv(text).moveRow(0, 2).text).toBe('id,hp\r\n# bosses\r\n"b",2\r\n\r\n"c",3\r\n"a",1');
  });

  test("go into a file that has only a header, or nothing", () => {
    expect(csv("id;hp").addRow(0, { id: "a", hp: "1" }).text).toBe("id;hp\na;1");
    expect(csv("").addColumn(0, "id").addColumn(1, "hp").addRow(0, { id: "a" }).text).toBe(
      "id,hp\na,\n",
    );
  });

  test("a short row is padded only as far as its edit", () => {
    expect(csv("a,b,c,d\nx\ny,1,2,3\n").set(0, "c", 5).text).toBe("a,b,c,d\nx,,5\ny,1,2,3\n");
  });

  test("a row that would read as a comment is quoted", () => {
    expect(csv("id,hp\na,1\n").set(0, "id", "#a").text).toBe('id,hp\n"#a",1\n');
  });

  test("an empty row is saved beside other edits, and is still a row to fill in", () => {
    const saved = csv("id,hp\na,1\n,\n").addRow(0, {}).set(1, "hp", 2).text;
    expect(saved).toBe('id,hp\n"",\na,2\n,\n');
    expect(csv(saved).set(0, "hp", 3).text).toBe("id,hp\n,3\na,2\n,\n");
  });
});

describe("columns", () => {
  const text = "#\tId\tHp\n#\tstring\tint\n#\tWho\tHow much\n\ta\t1\n# note\n\tb\t2\n";

  test("are added to every header row", () => {
    expect(open("a.txt", text).addColumn(1, "Speed", "number").set(0, "Speed", 1.5).text).toBe(
      "#\tId\tSpeed\tHp\n#\tstring\tfloat\tint\n#\tWho\t\tHow much\n\ta\t1.5\t1\n# note\n\tb\t\t2\n",
    );
  });

  test("are renamed, moved and removed", () => {
    expect(open("a.txt", text).changeColumn("Hp", { name: "Life" }).text).toBe(
      text.replace("Hp", "Life"),
    );
    expect(csv("#id,hp,mp\na,1,2\n").changeColumn("id").text).toBe("#hp,mp\n1,2\n");
    expect(csv("id, hp, mp\na, 1, 2\n").changeColumn("mp", { index: 1 }).text).toBe(
      "id, mp, hp\na, 2, 1\n",
    );
  });

  test("leave alone a note that runs on past the last of them", () => {
    const noted = "id,hp\nint,int\nThe key,Hit points, at tier 1\n1,5\n2,6\n";
    expect(csv(noted).set(0, "hp", 7).text).toBe(noted.replace("1,5", "1,7"));
  });

  test("follow Unreal's quoting", () => {
    const file = csv('---,Hp\nA,"1"\n').addColumn(2, "Tag").addRow(1, { "---": "B", Hp: 2 });
    expect(file.set(0, "Tag", "x").text).toBe('---,Hp,Tag\nA,"1","x"\nB,"2",""\n');
  });
});

test("an edit that would change how the file is read still reads back, or is refused", () => {
  const edit = (reading) =>
    csv("id,hp,mp\na,1,2\nb,3,4\nc,5,6\n", reading).set(0, "hp", "lots").set(0, "mp", "many");
  expect(() => edit({}).text).toThrow(/would read back with 2 rows instead of 3/);
  expect(edit({ dataLine: 2 }).text).toContain("a,lots,many");
});

test.each([
  ['id,name\n1,5" blade\n2,12" pizza\n', "name", "axe, big", '5" blade'],
  ['id\tline\n1\t"Run!" he said\n2\t"No," she said\n', "line", "Hush", '"Run!" he said'],
  ["id;speed;cost\na;2;1.200\nb;0,25;300\n", "speed", "4.5", "2"],
])("a cell that is set back follows the other rows: %j", (text, column, value, original) => {
  const changed = open("a.csv", text).set(0, column, value).text;
  expect(open("a.csv", changed).set(0, column, original).text).toBe(text);
});

test("an edit that would change which line is the header is refused with the settings to use", () => {
  const text = "gravity,9.8\nlives,3\n";
  expect(() => open("a.csv", text).set(0, "name", "").text).toThrow(
    /--header-line 0 --data-line 1/,
  );
  const settled = open("a.csv", text, { headerLine: 0, dataLine: 1 });
  expect(settled.set(0, "name", "").text).toBe(",9.8\nlives,3\n");
});
