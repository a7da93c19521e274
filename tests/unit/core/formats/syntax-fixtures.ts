/** Files as people write them, with the same foes in each syntax. */

export const HJSON_FOES = `rat: {
  hp: 5
  cry: squeak
  gold: 1
  speed: 3
}

orc: {
  hp: 12
  cry: 'for glory'
  gold: 4
  speed: 2
}

bat: { hp: 3, cry: "eek", gold: 2, speed: 9 }
`;

export const LUA_LIST = `-- Foes, weakest first
local shout = require "shout"

return {
  { id = 'rat', hp = 5, speed = .25, cry = 'squeak', armor = { cut = 1 } }, -- in cellars
  --[[ the orc
       was 14 ]]
  {
    id = 'orc';
    hp = 12,
    speed = 1.5,
    cry = [[for "glory"]],
    mask = 0x1F,
    on_hit = function(self) if self.hp < 3 then shout("}") end end,
  },
  { id = 'bat', hp = -3, speed = 2e-1, cry = "\\195\\169ek\\n", drops = { 'wing', 'fang' } },
}
`;

export const LUA_STATEMENTS = `Foes = Foes or {}

Foes["rat"] = Foe { hp = 5, gold = 1, cry = "squeak" } -- in cellars

Foes["orc"] = Foe {
\thp = 12,
\tgold = 4,
\tcry = "for glory"
}

Foes.bat = Foe { hp = 3, gold = 2, cry = "eek" }

function Foes.pick(n) for i = 1, n do print(i) end end
`;

export const LUA_CALLS = `data:extend({
  { name = "rat", hp = 5, gold = 1, cry = "squeak" },
  { name = "orc", hp = 12, gold = 2 * base, cry = "for glory" }
})
data:extend{
  { name = "bat", hp = 3, gold = 2, cry = "eek" },
}
`;

export const LUA_NAMED_CALLS = `mobs.register("cave:rat", { hp = 5, gold = 1, cry = "squeak" })
mobs.register("cave:orc", { hp = 12, gold = 4, cry = "for glory" })
mobs.register("cave:bat", { hp = 3, gold = 2, cry = "eek" })
`;

export const XML_ELEMENTS = `<?xml version="1.0" encoding="utf-8"?>
<foes xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <!-- Weakest first -->
  <foe id="rat">
    <hp>5</hp> <!-- was 4 -->
    <cost currency='gold'>2</cost>
    <cry>squeak &amp; hiss</cry>
    <armor><cut>1</cut></armor>
  </foe>

  <foe id="orc">
    <hp>
      12
    </hp>
    <cost>9</cost>
    <cry><![CDATA[for <b>glory</b>]]></cry>
    <drops>
      <drop chance="0.25">axe</drop>
      <drop chance="0.75">ear</drop>
    </drops>
  </foe>

  <foe id="bat"><hp>3</hp><cry/></foe>
</foes>
`;

export const XML_ATTRIBUTES = `<bestiary>
\t<foe id='rat' hp='5' speed='0.25' cry='say "eek"'/>
\t<trap damage='3'/>
\t<foe id='orc'
\t     hp='12'
\t     speed='1.75'
\t     cry='for glory'/>
\t<foe id='bat' hp='3' speed='2.25' cry=''></foe>
</bestiary>
`;

export const XML_RECORD = `<foe name="Wyrm" speed="170">
\t<health now="900" max="1000" />
\t<guards armor="25" guard="7">
\t\t<guard name="heal" chance="15" />
\t</guards>
\t<loot>
\t\t<item id="1" name="coin" chance="90" />
\t\t<item id="2" name="ham" chance="65" />
\t\t<item id="3" name="fang" chance="5" />
\t</loot>
</foe>
`;

export const XML_DEFS = `<Defs>
  <ThingDef Name="Beast" ParentName="TableSelection" Abstract="True">
    <stats>
      <hp>10</hp>
      <speed>3</speed>
    </stats>
    <tags>
      <li>wild</li>
    </tags>
  </ThingDef>
  <ThingDef ParentName="Beast">
    <defName>Rat</defName>
    <stats>
      <hp>5</hp>
    </stats>
  </ThingDef>
  <ThingDef ParentName="Beast">
    <defName>Orc</defName>
    <gold>4</gold>
  </ThingDef>
  <ThingDef>
    <defName>Rock</defName>
  </ThingDef>
</Defs>
`;

export const TOML_SECTIONS = `# Weakest first
version = 2

[rat] # in cellars
hp = 5 # was 4
cry = 'squeak'
armor.cut = 1
gold = 1_200

["giant ant"]
hp = 12
speed = 1.50
cry = """
click
clack"""
mask = 0x1F

["giant ant".armor]
cut = 3

[bat]
hp = 3
cry = "\\u00e9ek"
born = 2020-01-02
drops = [{ item = "wing", chance = 0.25 }]
`;

export const TOML_ARRAY = `[[foes]]
  id = "rat"
  hp = 5
  gold = 1
  cry = "squeak"

  [[foes.drops]]
  item = "tail"
  count = 1

  [[foes.drops]]
  item = "ear"
  count = 2

[[foes]]
  id = "orc"
  hp = 12
  gold = 4
  cry = "for glory"

[[foes]]
  id = "bat"
  hp = 3
  gold = 2
  cry = "eek"
`;

export const TOML_INLINE = `[foes]
rat = { hp = 5, gold = 1, cry = "squeak", armor.cut = 1 }
orc = { hp = 12, gold = 4, cry = "for glory" } # the boss
bat = { hp = 3, gold = 2, cry = "eek" }
`;

export const INI_FOES = `[rat]
hp=5 ; was 4
cry=squeak

[orc]
hp = 12
cry = "for glory"

[bat]
hp=3
cry=eek ; loud
`;

export const INI_SECTIONS = `; Weakest first
[RAT] ; in cellars
Strength=5;was 4
Cry=squeak
Verses=100%,50%
Armed=no

; The boss
[ORC]
Strength = 12   ; tough
Cry="for glory; for ever"
Accuracy=75%

[BAT]
Strength=3
Speed=.25
Cry=eek // eek
`;

export const INI_REPEATED = `[foe]
id: rat
hp: 5
drop: tail
drop: ear
gold: 1
cry: squeak

[foe]
id: orc
hp: 12
drop: axe
drop: hide
gold: 4
cry: for glory

[foe]
id: bat
hp: 3
gold: 2
cry: eek
`;
