/** Judges a floor from its JSON alone, with none of the generator's own code. */

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const isOpen = (floor, x, y) => floor.tiles[y]?.[x] === "." || floor.tiles[y]?.[x] === ",";
const keyOf = (floor, x, y) => y * floor.width + x;
const waysFrom = (floor, x, y) =>
  STEPS.filter(([right, down]) => isOpen(floor, x + right, y + down));
const quadrantOf = (floor, [x, y]) =>
  (x < floor.width / 2 ? 0 : 1) + (y < floor.height / 2 ? 0 : 2);
const holds = (room, x, y) =>
  x >= room.x && y >= room.y && x < room.x + room.width && y < room.y + room.height;

function walk(floor, starts, solid = new Set()) {
  const steps = new Int32Array(floor.width * floor.height).fill(-1);
  for (const [x, y] of starts) steps[keyOf(floor, x, y)] = 0;
  const queue = [...starts];
  for (const [x, y] of queue) {
    for (const [right, down] of STEPS) {
      const key = keyOf(floor, x + right, y + down);
      if (steps[key] >= 0 || !isOpen(floor, x + right, y + down) || solid.has(key)) continue;
      steps[key] = steps[keyOf(floor, x, y)] + 1;
      queue.push([x + right, y + down]);
    }
  }
  return { reached: queue.length, to: (x, y) => steps[keyOf(floor, x, y)] };
}

/** Whether the tiles nearest to the line between two centres are all open. */
function plainlySees(floor, [fromX, fromY], toX, toY) {
  const length = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const between = (from, to, step) => Math.round(from + (step * (to - from)) / length);
  return Array.from({ length }, (_, step) => step).every((step) =>
    isOpen(floor, between(fromX, toX, step), between(fromY, toY, step)),
  );
}

function openTiles(floor) {
  const found = [];
  for (let y = 0; y < floor.height; y++) {
    for (let x = 0; x < floor.width; x++) if (isOpen(floor, x, y)) found.push([x, y]);
  }
  return found;
}

/** The given rules that a run breaks, in words. */
export function faultsOf(run) {
  const { floor } = run.toJson();
  const { plan, metrics } = run;
  const { settings } = plan.rules;
  const faults = [];
  const require = (isMet, rule) => isMet || faults.push(rule);
  const fellShort = ({ cell }) => run.shortfalls.some(({ place }) => place === cell);
  const ofKind = (kind) => floor.features.filter((feature) => feature.kind === kind);
  const open = openTiles(floor);

  require(floor.tiles.length === floor.height &&
    floor.tiles.every((row) => row.length === floor.width), "the rows fill the size");
  require(open.every(
    ([x, y]) => x > 0 && y > 0 && x < floor.width - 1 && y < floor.height - 1,
  ), "the edge is solid");
  require(open.every(([x, y]) =>
    STEPS.every(([right, down]) => floor.tiles[y + down][x + right] !== " "),
  ), "walls are drawn");
  require(open.every(
    ([x, y]) => (floor.tiles[y][x] === ".") === floor.rooms.some((room) => holds(room, x, y)),
  ), "room tiles are the rooms");
  require(open.every(
    ([x, y]) =>
      floor.tiles[y][x] === "." ||
      !(isOpen(floor, x + 1, y) && isOpen(floor, x, y + 1) && isOpen(floor, x + 1, y + 1)),
  ), "hallways are one tile wide");

  for (const quadrant of [0, 1, 2, 3]) {
    const count = floor.rooms.filter((room) => room.quadrant === quadrant).length;
    require(count >= 1 && count <= settings.maxRooms.value, "a quadrant has one to four rooms");
    require(count >= settings.minRooms.value ||
      fellShort(settings.minRooms), "missing rooms are reported");
  }
  for (const { x, y, width, height, quadrant } of floor.rooms) {
    const corners = [
      [x, y],
      [x + width - 1, y + height - 1],
    ];
    require(corners.every(
      (corner) => quadrantOf(floor, corner) === quadrant,
    ), "a room lies in its quadrant");
    require(Math.min(width, height) >= plan.knobs.minRoomSize - 1, "a room is not too small");
    require(Math.max(width, height) <= plan.knobs.maxRoomSize + 1, "a room is not too large");
  }

  const fromEntrance = walk(floor, [floor.entrance]);
  const path = floor.criticalPath;
  require(fromEntrance.reached === open.length, "all of it is one level");
  require(quadrantOf(floor, floor.entrance) + quadrantOf(floor, floor.exit) ===
    3, "the stairs are in opposite quadrants");
  require([floor.entrance, floor.exit].every(
    ([x, y]) => floor.tiles[y][x] === "." && waysFrom(floor, x, y).length < 4,
  ), "the stairs stand along walls");
  require(`${path[0]} ${path.at(-1)}` ===
    `${floor.entrance} ${floor.exit}`, "the path joins the stairs");
  require(path.every(
    ([x, y], step) => fromEntrance.to(x, y) === step,
  ), "the path is a shortest one");
  require(path
    .slice(1)
    .every(
      ([x, y], step) => Math.abs(x - path[step][0]) + Math.abs(y - path[step][1]) === 1,
    ), "the path is a walk");
  require(metrics.pathLength === path.length - 1, "pathLength counts steps");
  const sides = metrics.pathLength / ((floor.width + floor.height) / 2);
  require(sides > settings.minPath.value - 0.05 &&
    sides < settings.maxPath.value + 0.05, "the path's length is accepted");

  const fromPath = walk(floor, path);
  require(ofKind("shrine").length > 0, "there is a shrine");
  require(ofKind("shrine").every(
    ({ x, y }) => fromPath.to(x, y) === 0,
  ), "shrines stand on the path");

  const objective = plan.rules.objectives.find(({ id }) => id === floor.objective);
  const detours = ofKind("objective").map(({ x, y }) => fromPath.to(x, y));
  require(Math.abs(objective.difficulty - plan.knobs.objectiveDifficulty) <=
    settings.objectiveTolerance.value + 1e-6, "the objective is within the tolerance");
  require(detours.length === objective.objects.value ||
    fellShort(objective.objects), "the objects are all placed");
  require(detours.every(
    (steps) => steps >= (fellShort(objective.minDetour) ? 1 : objective.minDetour.value),
  ), "objects lie off the path");

  const tokens = ofKind("enemy");
  require(Math.abs(tokens.length - plan.knobs.enemyTokens) < 1 ||
    fellShort(settings.safeDistance), "the tokens are all placed");
  require(tokens.every(
    ({ x, y }) => !plainlySees(floor, floor.entrance, x, y),
  ), "no enemy is in sight of the entrance");
  require(tokens.every(
    ({ x, y }) =>
      Math.hypot(x - floor.entrance[0], y - floor.entrance[1]) >=
      settings.safeDistance.value - 1e-9,
  ), "enemies keep their distance");

  const places = [floor.entrance, floor.exit, ...floor.features.map(({ x, y }) => [x, y])];
  require(places.every(([x, y]) => isOpen(floor, x, y)), "features stand on open tiles");
  require(new Set(places.map(([x, y]) => keyOf(floor, x, y))).size ===
    places.length, "nothing shares a tile");
  const solid = new Set(
    floor.features
      .filter(
        ({ kind, x, y }) =>
          ["objective", "decor", "light"].includes(kind) && floor.tiles[y][x] === ".",
      )
      .map(({ x, y }) => keyOf(floor, x, y)),
  );
  const aroundFurniture = walk(floor, [floor.entrance], solid);
  require(aroundFurniture.reached === open.length - solid.size, "nothing blocks a route");
  require(aroundFurniture.to(...floor.exit) === metrics.pathLength, "nothing lengthens the path");
  return faults;
}

/** The metrics of shape, counted tile by tile. */
export function countShape(floor) {
  const open = openTiles(floor);
  const halls = open.filter(([x, y]) => floor.tiles[y][x] === ",");
  const rooms = open.filter(([x, y]) => floor.tiles[y][x] === ".");
  const isLink = (x, y, right, down) =>
    isOpen(floor, x, y) &&
    isOpen(floor, x + right, y + down) &&
    `${floor.tiles[y][x]}${floor.tiles[y + down][x + right]}` !== "..";
  const links = open
    .flatMap(([x, y]) => [
      [x, y, 1, 0],
      [x, y, 0, 1],
    ])
    .filter((link) => isLink(...link));
  const runs = links.filter(([x, y, right, down]) => !isLink(x - right, y - down, right, down));
  const corners = halls.filter(([x, y]) => {
    const ways = waysFrom(floor, x, y);
    return ways.length === 2 && Math.abs(ways[0][0]) !== Math.abs(ways[1][0]);
  });
  const hallKeys = new Set(halls.map(([x, y]) => keyOf(floor, x, y)));
  const chambers = floor.rooms.filter((room, index) => {
    const inside = walk(floor, [[room.x, room.y]], hallKeys);
    return floor.rooms.slice(0, index).every((other) => inside.to(other.x, other.y) < 0);
  });
  return {
    hallLength: links.length / runs.length,
    turnRate: corners.length / links.length,
    deadEnds: halls.filter(([x, y]) => waysFrom(floor, x, y).length === 1).length,
    cover: rooms.filter(([x, y]) => waysFrom(floor, x, y).length < 4).length / rooms.length,
    loops: links.length - halls.length - chambers.length + 1,
  };
}
