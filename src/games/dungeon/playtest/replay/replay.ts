import { type CellAddress, fail } from "../../../../core/table/index.ts";
import { countOf } from "../../../../core/text/index.ts";
import type { Tile } from "../../floor/map/floor.ts";
import { forEachInSight } from "../../floor/map/sight.ts";
import type { Battle, ObjectiveSite } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import { isCaptive, type Unit } from "../battle/unit.ts";
import { canSee, isWatching } from "../battle/vision.ts";
import { playFloor } from "../policy/play-floor.ts";
import { nameOf, narrate } from "./narrate.ts";

/** The pieces and tiles that all frames together may hold: some 200 MB, and many times a long stalled run. */
const MAX_SIZE = 3_000_000;

/** A unit as it stands in one frame. Its `cell` is in the row of its class or enemy. */
export type Piece = Readonly<ReturnType<typeof pieceOf>>;

/** An event, and the floor just after it. */
export type ReplayFrame = Readonly<ReturnType<typeof frameOf>>;

export type Replay = Readonly<ReturnType<typeof recordReplay>>;

/**
 * Plays a battle that has not begun, and keeps a frame for each event. One that is too large to
 * keep is a problem at `crowding`.
 */
export function recordReplay(battle: Battle, crowding: CellAddress) {
  const frames: ReplayFrame[] = [];
  /** By tile: the frame in which the squad first saw it, or `Infinity`. */
  const firstSeen = new Float64Array(battle.floor.tiles.length).fill(Infinity);
  let visible: Tile[] = [];
  let standing = "";
  let size = 0;
  battle.onEvent = (event) => {
    const tiles = battle.squad.map((hero) => hero.tile).join();
    // The last of the squad to fall leaves its view behind.
    if (tiles !== standing && tiles !== "") {
      standing = tiles;
      visible = visibleTiles(battle);
      size += visible.length;
      for (const tile of visible) firstSeen[tile] = Math.min(firstSeen[tile]!, frames.length);
    }
    const frame = frameOf(battle, event, visible);
    frames.push(frame);
    size += frame.pieces.length + frame.tokens.length + frame.watched.length;
    if (size > MAX_SIZE) {
      const crowd = countOf(battle.spawned.length, "enemy", "enemies");
      const message = `by turn ${battle.turn}, with ${crowd}, this run is too large to replay. Place fewer enemies, or lower turnLimit.`;
      fail(crowding, message);
    }
  };
  const outcome = playFloor(battle);
  const { faith: maxFaith, wardRadius } = battle.rules;
  return { floor: battle.floor, outcome, maxFaith, wardRadius, frames, firstSeen };
}

function visibleTiles(battle: Battle): Tile[] {
  const visible = new Set<Tile>();
  for (const hero of battle.squad) {
    forEachInSight(battle.floor, hero.tile, battle.rules.sight, (tile) => {
      if (!visible.has(tile) && canSee(battle, hero, hero, battle.spot(tile))) visible.add(tile);
    });
  }
  return [...visible];
}

function frameOf(battle: Battle, event: BattleEvent, visible: readonly Tile[]) {
  const captives = battle.captives.filter((captive) => captive.hp > 0);
  const sentries = battle.squad.filter((hero) => hero.aim);
  const isSpent = (site: ObjectiveSite) => site.work === 0;
  return {
    turn: battle.turn,
    kind: event.kind,
    side: "unit" in event ? event.unit.side : undefined,
    text: narrate(battle, event),
    line: lineOf(event),
    faith: battle.faith,
    /** The squad, fallen or not, then the living captives and enemies. */
    pieces: [...battle.heroes, ...captives, ...battle.enemies].map((unit) => pieceOf(battle, unit)),
    tokens: battle.hiddenTokens.filter(({ lair }) => !lair).map(({ tile }) => tile),
    /** Shrines that have been used and objects that have been dealt with. */
    spent: [...battle.shrines, ...battle.objects].filter(isSpent).map(({ tile }) => tile),
    visible,
    watched: sentries.flatMap((hero) =>
      visible.filter((tile) => isWatching(battle, hero, battle.spot(tile))),
    ),
  };
}

/** The walk that was made, or the two ends of a blow. */
function lineOf(event: BattleEvent): readonly Tile[] {
  if ("path" in event) return event.path;
  if ("target" in event) return [event.unit.tile, event.target.tile];
  return "at" in event ? [event.unit.tile, event.at.tile] : [];
}

function pieceOf(battle: Battle, unit: Unit) {
  const { tile, hp, maxHp, kit } = unit;
  return { name: nameOf(battle, unit), role: roleOf(unit), cell: kit.cell, tile, hp, maxHp };
}

function roleOf(unit: Unit): "hero" | "captive" | "enemy" | "champion" | "hound" {
  if (unit.side === "squad") return isCaptive(unit) ? "captive" : "hero";
  if (unit.isChampion) return "champion";
  return unit.kit.spawn === "linger" ? "hound" : "enemy";
}
