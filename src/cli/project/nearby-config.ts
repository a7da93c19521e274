import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { CONFIG_FILE } from "../../core/project/index.ts";
import { fail } from "../../core/table/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { walk } from "../disk/walk.ts";
import { configOnDisk } from "../trust/trust.ts";
import { CommandFolder } from "./command-folder.ts";

/** This directory if it holds one of these names, or else the nearest one above it that does. */
export function nearestHolding(directory: string, names: readonly string[]): string | undefined {
  if (names.some((name) => existsSync(join(directory, name)))) return directory;
  return dirname(directory) === directory ? undefined : nearestHolding(dirname(directory), names);
}

export const nearestProject = (directory: string) => nearestHolding(directory, [CONFIG_FILE]);

/**
 * For a command that runs models or judges targets. It refuses a folder above or below the
 * project, where a check would find no targets and pass.
 */
export function projectFolder(path: string): NodeFolder {
  const folder = new CommandFolder(path);
  const warning = warningAbout(folder);
  return warning === undefined ? folder : fail({ file: path }, warning);
}

/** For a command that has a use for the bare tables too. */
export function tablesFolder(path: string): NodeFolder {
  const folder = new CommandFolder(path);
  const warning = warningAbout(folder);
  if (warning !== undefined) console.error(`warning: ${path}: ${warning}`);
  return folder;
}

function warningAbout({ root }: NodeFolder): string | undefined {
  if (existsSync(join(root, CONFIG_FILE))) return undefined;
  const meant = ownerAbove(root) ?? projectBelow(root);
  if (meant === undefined) return undefined;
  const name = relative(".", meant) || ".";
  return `the formulas and targets for its tables are in ${join(name, CONFIG_FILE)}. Name the folder "${name}" instead, or give this one a ${CONFIG_FILE} of its own.`;
}

function ownerAbove(root: string): string | undefined {
  const above = nearestProject(root);
  if (above === undefined) return undefined;
  const { tables } = configOnDisk(above);
  const isOurs = (file: string) => resolve(above, file).startsWith(root + sep);
  return tables.some(({ value }) => value?.file && isOurs(value.file)) ? above : undefined;
}

function projectBelow(root: string): string | undefined {
  const path = walk(root).files.find((file) => file.endsWith(`/${CONFIG_FILE}`));
  return path && join(root, dirname(path));
}
