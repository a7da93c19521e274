/**
 * The roots and all that they lead to, each once and the nearest first. It keeps a queue, since a
 * chain of formulas may be longer than the call stack is deep.
 */
export function reachable<Node>(
  roots: readonly Node[],
  next: (node: Node) => readonly Node[],
  keyOf: (node: Node) => string,
): Map<string, Node> {
  const found = new Map(roots.map((root) => [keyOf(root), root]));
  for (const node of found.values())
    for (const other of next(node)) if (!found.has(keyOf(other))) found.set(keyOf(other), other);
  return found;
}
