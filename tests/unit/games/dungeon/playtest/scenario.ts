import { ROCK, ROOM } from "../../../../../src/games/dungeon/floor/map/floor.ts";
import { Battle, freshCondition } from "../../../../../src/games/dungeon/playtest/battle/battle.ts";
import { createEnemy } from "../../../../../src/games/dungeon/playtest/battle/unit.ts";
import { playFloor } from "../../../../../src/games/dungeon/playtest/policy/play-floor.ts";
import { playHordeTurn } from "../../../../../src/games/dungeon/playtest/policy/horde.ts";
import { SquadPolicy } from "../../../../../src/games/dungeon/playtest/policy/squad.ts";
import { Dice } from "../../../../../src/core/random/dice.ts";

const ability = (kind, numbers) => ({ kind, cost: 2, range: 0, radius: 0, turns: 1, ...numbers });

/** Every blow lands and does 10 damage, so that a test can count them. */
const BLOW = { chance: 1, damage: 10 };
const BODY = { hp: 100, attack: 10, armor: 5, move: 3, range: 1 };

const HEROES = {
  T: { id: "templar", armor: 9, ability: ability("guard", { power: 0.5, radius: 2, turns: 2 }) },
  H: { id: "huntress", range: 5, ability: ability("sentry", { power: 2, range: 5, radius: 2 }) },
  C: { id: "confessor", range: 3, ability: ability("heal", { power: 3, range: 3 }) },
  P: {
    id: "pyro",
    range: 4,
    armor: 1,
    ability: ability("blast", { power: 2, range: 4, radius: 1 }),
  },
  X: { id: "headsman", attack: 20, ability: ability("smite", { power: 3, range: 1 }) },
};

const CHARGE = { target: "nearest", pursuit: 20, keepAway: 0, fleeBelow: 0 };

const ENEMIES = {
  s: { id: "skeleton", weight: 1 },
  g: { id: "ghoul", move: 5, behaviour: { ...CHARGE, target: "weakest", fleeBelow: 0.5 } },
  w: { id: "wraith", range: 4, behaviour: { ...CHARGE, keepAway: 3 } },
  r: { id: "revenant", behaviour: { ...CHARGE, target: "strongest", pursuit: 3 } },
  h: {
    id: "hound",
    move: 6,
    spawn: "linger",
    weight: 1,
    behaviour: { ...CHARGE, target: "frailest" },
  },
};

const RULES = {
  faith: 10,
  shrineFaith: 4,
  shrineHeal: 0.2,
  objectiveFaith: 3,
  timedStrike: 0.5,
  timedBlock: 0.4,
  sight: 8,
  torch: 8,
  wardRadius: 4,
  lingerTurns: 1000,
  houndDistance: 5,
  ritualNoise: 0,
  captiveHealth: 0.5,
  turnLimit: 60,
};

/** No ability is used and no doorway held until a test lowers its threshold. */
const TACTICS = {
  spread: 5,
  keepAway: 0,
  holdAgainst: 99,
  patience: 2,
  healBelow: 0,
  faithReserve: 0,
  guardAgainst: 99,
  sentryAgainst: 99,
  blastAgainst: 99,
  smiteAbove: 99,
  shrineDetour: 4,
  objectiveAbove: 0.5,
};

/**
 * A battle from a drawing. `#` is rock, `>` the exit, `+` a shrine, `o` an objective's object,
 * `?` a token of two, and `*` a light. Capitals are heroes, who act in the order T X H C P, and
 * small letters are enemies. Heroes and enemies come back under their ids, in reading order.
 */
export function battleFrom(drawing, options = {}) {
  const rows = drawing.trim().split(/\s+/);
  const marks = [...rows.join("")];
  const tilesOf = (wanted) => marks.flatMap((mark, tile) => (mark === wanted ? [tile] : []));
  const placed = (letters) =>
    [...letters].flatMap((letter) => tilesOf(letter).map((tile) => ({ letter, tile })));
  const heroes = placed("TXHCP");
  const floor = {
    width: rows[0].length,
    height: rows.length,
    tiles: Uint8Array.from(marks, (mark) => (mark === "#" ? ROCK : ROOM)),
    entrance: heroes[0].tile,
    exit: tilesOf(">")[0] ?? heroes[0].tile,
    shrines: tilesOf("+"),
    objective: { kind: "collect", effort: 1, ...options.objective },
    objectiveObjects: tilesOf("o"),
    tokens: tilesOf("?").map((tile) => ({ tile, count: 2, strength: options.strength ?? 1 })),
    lights: tilesOf("*").map((tile) => ({ tile, type: { radius: 1 } })),
  };
  const enemyKits = Object.values(ENEMIES).map((enemy, index) => ({
    ...BODY,
    hp: 30,
    index,
    spawn: "token",
    weight: 0,
    threat: 1,
    behaviour: CHARGE,
    ...enemy,
    ...options.enemies,
  }));
  const blows = enemyKits.map(() => BLOW);
  const lineup = {
    rules: { ...RULES, ...options.rules },
    tactics: { ...TACTICS, ...options.tactics },
    skill: options.skill ?? 0,
    enemies: enemyKits,
    heroes: heroes.map(({ letter }) => ({
      ...BODY,
      ...HEROES[letter],
      blowsDealt: blows,
      blowsTaken: blows,
    })),
  };

  const battle = new Battle(floor, lineup, freshCondition(lineup), Dice.fromSeed("scenario"));
  battle.taken.fill(0);
  heroes.forEach(({ tile }, slot) => {
    battle.setTile(battle.heroes[slot], tile);
    battle.taken[tile] = 1;
  });
  const letters = Object.keys(ENEMIES);
  for (const { letter, tile } of placed(letters)) {
    battle.enter(createEnemy(enemyKits[letters.indexOf(letter)], 1, false), tile);
  }

  const events = [];
  battle.onEvent = (event) => events.push({ ...event, turn: battle.turn });
  const policy = new SquadPolicy(battle);
  const units = [...battle.heroes, ...battle.enemies].reverse();
  return {
    ...Object.fromEntries(units.map((unit) => [unit.kit.id, unit])),
    battle,
    eventsOf: (kind) => events.filter((event) => event.kind === kind),
    squadTurn: () => {
      battle.turn++;
      policy.playTurn();
    },
    hordeTurn: () => playHordeTurn(battle),
    playOut: () => playFloor(battle),
  };
}
