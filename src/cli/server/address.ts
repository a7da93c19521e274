import { hashOf } from "../../core/project/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";

export const LOOPBACK = "127.0.0.1";
/** No port in this range is one that browsers refuse. */
const USUAL_PORTS = { first: 4600, count: 300 };

export function idOf({ root }: NodeFolder): string {
  return hashOf(new TextEncoder().encode(root));
}

export function urlAt(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

export function usualPort(folder: NodeFolder): number {
  return USUAL_PORTS.first + (parseInt(idOf(folder).slice(0, 6), 16) % USUAL_PORTS.count);
}

/** Where `balance open` serves this folder, unless that port is taken or another is chosen. */
export function usualUrl(folder: NodeFolder): string {
  return urlAt(usualPort(folder));
}
