import { Path, RNG } from "rot-js";

/** A rot.js map, and one A* from its first open tile to its last. */
export function peerFloor(Generator, side, seed) {
  RNG.setSeed(seed);
  const isOpen = new Uint8Array(side * side);
  new Generator(side, side).create((x, y, isWall) => (isOpen[y * side + x] = 1 - isWall));
  const [from, to] = [isOpen.indexOf(1), isOpen.lastIndexOf(1)];
  const passable = (x, y) => isOpen[y * side + x] === 1;
  const path = [];
  new Path.AStar(to % side, Math.floor(to / side), passable, { topology: 4 }).compute(
    from % side,
    Math.floor(from / side),
    (x, y) => path.push([x, y]),
  );
  return path;
}
