import type { SourceTable } from "../../../table/index.ts";

/** A pattern for whole words of a name, as `wordsOf` spells it. Chinese and Japanese have no gaps. */
const anyWord = (words: string, end = "(_|$)") =>
  new RegExp(`(^|_|(?=\\p{Script=Han}))(${words.trim().split(/\s+/).join("|")})${end}`, "u");

/** The stats that a designer looks at first, second and third, as the last word of a name. */
const TIERS = [
  "m?hp health hit_?points life 血量 生命值? 体力 vida leben vie здоровье",
  `damage dmg dps attack atk power strength cost price xp exp experience 攻击力? 攻撃力? 伤害 价格 価格
   经验值? 経験値 daño dano ataque precio preço schaden angriff preis dégâts attaque prix урон атака цена`,
  "def defen[cs]e armou?r speed mana mp level gold reward value 防御力? 护甲 速度 等级",
].map((words) => anyWord(words, "$"));
/** Words that qualify a stat and leave it the same stat. */
const QUALIFIERS =
  /(^|_)(base|max|min|maximum|minimum|start|starting|initial|total|stats?|attrs?|attributes|need|amount|(?<=._)value|buy|rating|class|per|shot|hit(?!_?points)|second|\d+)(?=_|$)/g;
/** Words in the names of the numbers that designers tune. */
const TUNED =
  /(^|_)(hp|mp|xp|exp|atk|def|dmg|dps|str|dex|prob|proba|probability)(_|$)|health|hit_?points|damage|attack|defen[cs]e|armou?r|speed|strength|stamina|mana|energy|cost|price|gold|reward|cooldown|reload|range|chance|rarity|weight|level|tier|experience|power|ammo|spawn|loot|drop/;
/** The last word in the name of a number that places, sizes or identifies something. */
const INCIDENTAL = anyWord(
  `[xyzwrgbah] id index idx type kind mode code key order number version width height left right top
   bottom line port column row format flags? enabled disabled`,
  "(_?\\d+)*$",
);
/** Any word in the name of a number that is about how the game looks or sounds. */
const PRESENTATION = anyWord(
  `sprites? anim animations? frames? sounds? sfx audio bgm music volume pitch icon image texture font
   colou?rs? tint hue alpha opacity palette gradient offsets? pos position pivot anchor bbox bb layer
   particles? trail shake glow scroll look lon lat`,
  "\\d*(_|$)",
);
const YES_OR_NO = /^(is|has|can)_/;

/** `maxHP` and `Max HP` both give `max_hp`. */
export function wordsOf(name: string): string {
  return name
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1_$2")
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase();
}

export function isTuned(name: string): boolean {
  return TUNED.test(wordsOf(name));
}

/** A name without its qualifiers: `minDamage` and `maxDamage` are both `damage`. */
export function statNamedBy(name: string): string {
  const words = wordsOf(name);
  return words.replace(QUALIFIERS, "").replace(/^_/, "") || words.replace(/.*_/, "");
}

/**
 * How likely a column of numbers is to matter to balance, going by its name: 0 for ids and sprite
 * sizes, about 1 for a name that says nothing, and up to 5 for hit points.
 */
export function relevanceOf(name: string): number {
  const [words, stat] = [wordsOf(name), statNamedBy(name)];
  if (INCIDENTAL.test(words) || PRESENTATION.test(words) || YES_OR_NO.test(words)) return 0;
  const tier = TIERS.findIndex((pattern) => pattern.test(stat));
  const base = tier >= 0 ? 5 - tier : TUNED.test(words) ? 2 : 1;
  // `hp` is a creature's own, where `projectile.hp` and `drops.0.hp` belong to something that it has.
  const extraWords = stat.replace("hit_points", "hp").split("_").length - 1;
  return base / (1 + extraWords * 0.6) / (/\.\d+(\.|$)/.test(name) ? 2 : 1);
}

/** The names of a table's columns of numbers. */
export function numberColumns({ columns }: SourceTable): string[] {
  return columns
    .filter(({ type }) => type === "integer" || type === "number")
    .map(({ name }) => name);
}

/** Whether rows with these numbers look like something that a designer would tune. */
export function isBalanceData(numbers: Iterable<string>, rowCount: number): boolean {
  const relevant = [...numbers].filter((name) => relevanceOf(name) > 0);
  const tuned = relevant.filter((name) => isTuned(name) || relevanceOf(name) > 2);
  if (rowCount === 1) return tuned.length >= 2;
  const own = relevant.filter((name) => !/\.\d+$|(^|_)size$/.test(name));
  return rowCount > 1 && (tuned.length > 0 || (rowCount > 2 && own.length >= 2));
}
