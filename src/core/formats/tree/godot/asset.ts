import { Hasher } from "../../../random/index.ts";
import type { CellNote, JsonPath } from "../../../table/index.ts";
import { type Asset, type FieldUse, stemOf } from "../../asset.ts";
import type { Companions } from "../../format.ts";
import { applySplices } from "../../lines.ts";
import { deepestOn } from "../asset-tables.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import { leftOutNote, resourceIndexOf } from "./build-tree.ts";
import type { GodotProject } from "./project.ts";
import { holdsReference } from "./writer.ts";

/** Godot spells a 63-bit id with these, which lack z and 9. */
const UID_DIGITS = "abcdefghijklmnopqrstuvwxy012345678";

export function godotAsset(tree: SpanTree, project: GodotProject, companions: Companions): Asset {
  const { file, text } = tree;
  const uid = resourceIndexOf(tree).resource!.header.attributes.get("uid");
  return {
    name: project.nameOf(file) ?? stemOf(file),
    companions,
    onRename:
      "This renames the file. What loads it by its path must be given the new one in Godot.",
    noteOnMissing: (path, use) => noteOnMissing(tree, 0, path, use),
    at: (_, seed) => ({
      text:
        seed === undefined || !uid
          ? text
          : applySplices(text, [{ ...uid, text: `"${uidFrom(seed)}"` }]),
    }),
  };
}

function uidFrom(seed: string): string {
  const base = BigInt(UID_DIGITS.length);
  let digits = "";
  for (let id = BigInt(`0x${new Hasher().text(seed).hex()}`) >> 1n; id > 0n; id /= base)
    digits = UID_DIGITS[Number(id % base)] + digits;
  return `uid://${digits}`;
}

/** What it means that a record has no value at a path. */
export function noteOnMissing(
  tree: SpanTree,
  record: TreeNode,
  path: JsonPath,
  { isReference }: Pick<FieldUse, "isReference">,
): CellNote | undefined {
  const { node, rest } = deepestOn(tree, path, record);
  const locked = (text: string) => ({ text, isLocked: true });
  const { sections, vectors } = resourceIndexOf(tree);
  const setInGodot = locked("This row has nothing there. Set it in Godot.");
  const owner = sections.get(node);
  if (!owner) {
    const isOpen = tree.isContainer(node) && !vectors.has(node) && rest.length === 1;
    return isOpen && (!isReference || holdsReference(tree, node)) ? undefined : setInGodot;
  }
  const field = owner.script?.fields.get(String(rest[0]));
  if (!field && owner.script?.isComplete && rest[0] !== "resource_name")
    return locked(`${owner.script.files[0]!.path} exports no ${rest[0]}.`);
  if (field?.type === "resource") return rest.length === 1 ? undefined : setInGodot;
  if (rest.length === 1 && !isReference) return leftOutNote(field);
  const isUnknown = !isReference && rest.every((step) => typeof step === "string");
  return {
    ...locked(`Godot left out ${rest[0]}, whose default cannot be read here. Set it in Godot.`),
    isUnknown,
  };
}
