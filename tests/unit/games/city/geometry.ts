/** Positive when `point` is to the left of the line from `start` to `end`. */
export function side(start, end, point) {
  return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]);
}

export function segmentsCross([firstStart, firstEnd], [secondStart, secondEnd]) {
  return (
    side(firstStart, firstEnd, secondStart) * side(firstStart, firstEnd, secondEnd) < 0 &&
    side(secondStart, secondEnd, firstStart) * side(secondStart, secondEnd, firstEnd) < 0
  );
}

export function distanceToSegment([x, y], [[startX, startY], [endX, endY]]) {
  const [runX, runY] = [endX - startX, endY - startY];
  const along = ((x - startX) * runX + (y - startY) * runY) / (runX * runX + runY * runY);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(x - startX - share * runX, y - startY - share * runY);
}

export function edgesOf(polygon) {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length]]);
}

export function pairsOf(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}

/** The nodes that can be reached from node 0 without leaving those that are allowed. */
export function reachable(links, isAllowed = (_node) => true) {
  const reached = new Set([0]);
  for (const node of reached) {
    for (const { from, to } of links) {
      if (from === node && isAllowed(to)) reached.add(to);
      if (to === node && isAllowed(from)) reached.add(from);
    }
  }
  return reached;
}
