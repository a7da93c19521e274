import type { Dice } from "../../../../core/random/index.ts";
import type { EnemyKit } from "../rules/lineup.ts";
import type { Battle, HiddenToken } from "./battle.ts";
import { createEnemy, type Enemy, type Hero, isWithin } from "./unit.ts";

/** Turns each token that has been noticed into its enemies. */
export function revealTokens(battle: Battle): Enemy[] {
  const noticed = battle.hiddenTokens.filter((token) => token.isNoticed);
  battle.hiddenTokens = battle.hiddenTokens.filter((token) => !token.isNoticed);
  const enemies: Enemy[] = [];
  for (const token of noticed) {
    for (const enemy of enemiesOf(battle, token)) {
      if (!battle.enter(enemy, token.tile)) break;
      if (token.lair) battle.lairs.set(enemy, token.lair);
      enemies.push(enemy);
    }
  }
  if (enemies.length > 0) battle.onEvent?.({ kind: "reveal", enemies });
  return enemies;
}

/** A token has its own dice, so it holds the same enemies whenever it is found. */
function enemiesOf(
  { lineup, dice }: Battle,
  { tile, count, strength, lair }: HiddenToken,
): Enemy[] {
  const kits = kitsThatSpawn(lineup.enemies, "token");
  if (lair) {
    const champion = kits.reduce((worst, kit) => (kit.threat > worst.threat ? kit : worst));
    return [createEnemy(champion, strength, true)];
  }
  const tokenDice = dice.stream("token", tile);
  const enemies: Enemy[] = [];
  while (enemies.length < count) enemies.push(createEnemy(draw(kits, tokenDice), strength, false));
  return enemies;
}

function kitsThatSpawn(kits: readonly EnemyKit[], spawn: EnemyKit["spawn"]): EnemyKit[] {
  return kits.filter((kit) => kit.spawn === spawn && kit.weight > 0);
}

function draw(kits: readonly EnemyKit[], dice: Dice): EnemyKit {
  return kits[dice.weighted(kits.map((kit) => kit.weight))]!;
}

/** Counts a turn against each unit outside every ward, and looses the Hound on one that lingers. */
export function countLingering(battle: Battle): void {
  if (battle.enemies.some((enemy) => enemy.kit.spawn === "linger")) return;
  for (const hero of battle.squad) {
    hero.lingered = isWarded(battle, hero) ? 0 : hero.lingered + 1;
    if (hero.lingered >= battle.rules.lingerTurns) return spawnHound(battle, hero);
  }
}

function isWarded({ shrines, rules }: Battle, hero: Hero): boolean {
  for (const shrine of shrines) {
    if (shrine.work === 0 && isWithin(shrine, hero, rules.wardRadius)) return true;
  }
  return false;
}

function spawnHound(battle: Battle, prey: Hero): void {
  for (const hero of battle.squad) hero.lingered = 0;
  const kits = kitsThatSpawn(battle.lineup.enemies, "linger");
  if (kits.length === 0) return;
  const hound = createEnemy(draw(kits, battle.dice.stream("hound", battle.hounds)), 1, false);
  const around = battle.scratch.clear().from(prey.tile);
  around.spreadAround([], battle.rules.houndDistance);
  if (!battle.enter(hound, around.tiles[around.size - 1]!)) return;
  battle.hounds++;
  battle.onEvent?.({ kind: "hound", enemies: [hound] });
}
