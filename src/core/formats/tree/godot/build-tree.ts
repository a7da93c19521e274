import { type CellNote, memoize } from "../../../table/index.ts";
import { stemOf } from "../../asset.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { GodotProject } from "./project.ts";
import {
  attribute,
  HEADER,
  idIn,
  readResource,
  type Resource,
  scalarOf,
  type Section,
  variantReader,
} from "./resource.ts";
import { type Script, type ScriptField, VECTOR } from "./script.ts";
import type { Variant } from "./variant.ts";

const BOOKKEEPING = /^(script|resource_local_to_scene|resource_path|__meta__|metadata\/_.*)$/;
const LIST = /^(Packed|Pool)(Int\d*|Float\d*|Real|String)Array$/;
const AXES = ["x", "y", "z", "w"];
const SET_IN_GODOT = "Change it in Godot.";

/** What a tree's nodes stand for in their resource. */
class ResourceIndex {
  resource: Resource | undefined;
  /** The objects that are a resource or a sub-resource. */
  readonly sections = new Map<
    TreeNode,
    { readonly section: Section; readonly script: Script | undefined }
  >();
  /** The properties that a script declares. */
  readonly fields = new Map<TreeNode, ScriptField>();
  /** The values, and the collections, that only a script has. */
  readonly defaults = new Set<TreeNode>();
  /** The values that are `ExtResource(…)`. */
  readonly references = new Set<TreeNode>();
  readonly vectors = new Set<TreeNode>();
}

export const resourceIndexOf = memoize<SpanTree, ResourceIndex>(() => new ResourceIndex());

export function scriptPathOf({ text, externals }: Resource, { properties }: Section) {
  const value = properties.find(({ name }) => name === "script")?.value;
  return (
    value && (attribute(text, externals.get(idIn(text, value, "ExtResource") ?? ""), "path") ?? "")
  );
}

export function leftOutNote(field: ScriptField | undefined): CellNote {
  const cause = field
    ? `its default in ${field.path} is no plain value`
    : "its script, which has the default, cannot be read here";
  return {
    text: `Godot left this value out, and ${cause}. Type a value to add it.`,
    isImplied: true,
    isUnknown: true,
  };
}

/** Fills the tree of a whole resource, or of one item of a list in it. */
export function buildTree(tree: SpanTree, project: GodotProject): void {
  const { file, text } = tree;
  const nodes = resourceIndexOf(tree);
  const isWhole = !tree.origin || HEADER.test(text);
  const resource = isWhole ? readResource(file, text) : resourceIndexOf(tree.origin.tree).resource!;
  nodes.resource = resource;
  const shown = new Set<Section>();

  function addSection(section: Section): void {
    shown.add(section);
    const path = project.locate(scriptPathOf(resource, section) ?? "", file);
    const script = path?.endsWith(".gd") ? project.script(path) : undefined;
    nodes.sections.set(tree.size, { section, script });
    const isMain = section === resource.main;
    tree.open("object", isMain ? 0 : section.heading.start);
    const written = new Map(section.properties.map((property) => [property.name, property]));
    for (const name of new Set([...(script?.fields.keys() ?? []), ...written.keys()])) {
      const [property, field] = [written.get(name), script?.fields.get(name)];
      const isScalar = field?.type !== undefined && field.type !== "resource";
      if (BOOKKEEPING.test(name) || !(property || field?.initial || isScalar)) continue;
      if (field) nodes.fields.set(tree.size, field);
      tree.name(name, property?.start ?? 0);
      if (property) addValue(property.value, text);
      else if (field?.initial) {
        const note = `The default in ${field.path}. An edit adds it to this file.`;
        addValue(field.initial.value, field.initial.text, { text: note, isImplied: true });
      } else {
        nodes.defaults.add(tree.size);
        tree.describe({ note: leftOutNote(field) });
        tree.value("null", 0, 0);
      }
    }
    tree.close(isMain ? text.length : (section.properties.at(-1)?.value ?? section.heading).end);
  }

  /** `source` is the text that the value's spans are in: a script's, if it has a `note`. */
  function addValue(value: Variant, source: string, note?: CellNote): void {
    const { kind, type = "", items } = value;
    const { start, end } = note ? { start: 0, end: 0 } : value.inner;
    if (note) nodes.defaults.add(tree.size);
    const isVector = kind === "call" && VECTOR.test(type) && items.length <= AXES.length;
    if (isVector) nodes.vectors.add(tree.size);
    if (kind === "call" && !isVector && !LIST.test(type)) return addCall(value);
    if (kind === "call" || kind === "array" || kind === "dictionary") {
      tree.open(isVector || kind === "dictionary" ? "object" : "array", start);
      for (const [index, item] of items.entries()) {
        const name = isVector ? AXES[index] : item.key && keyName(item.key, source);
        if (name === undefined) tree.startMember(item.start);
        else tree.name(name, (item.key ?? item).start);
        addValue(item, source, note);
      }
      return tree.close(end, value.end);
    }
    if (note || kind === "word")
      tree.describe({ entry: scalarOf(source, value), note, isCode: kind === "word" });
    tree.value(kind === "word" ? "string" : kind, start, end, note ? end : value.end);
  }

  function keyName(key: Variant, source: string): string {
    const id = idIn(source, key, "ExtResource");
    return id === undefined ? scalarOf(source, key) : referenceTo(id).entry;
  }

  function addCall(value: Variant): void {
    const [external, internal] = [
      idIn(text, value, "ExtResource"),
      idIn(text, value, "SubResource"),
    ];
    const section = resource.internals.get(internal ?? "");
    if (isWhole && section && !shown.has(section) && scriptPathOf(resource, section) !== undefined)
      return addSection(section);
    const type = attribute(resource.text, section, "type") ?? value.type!;
    if (external !== undefined) {
      nodes.references.add(tree.size);
      tree.describe(referenceTo(external));
    } else {
      const isRepeat = section && shown.has(section);
      const note = isRepeat
        ? "This is a sub-resource that an earlier column or row shows."
        : `This is a ${type}. ${SET_IN_GODOT}`;
      const source = scalarOf(text, value);
      const entry = section || source.length > 60 ? `(${type})` : source;
      tree.describe({ entry, isCode: true, note: { text: note, isLocked: true } });
    }
    tree.value("string", value.start, value.end);
  }

  function referenceTo(id: string): { entry: string; note: CellNote } {
    const written = attribute(resource.text, resource.externals.get(id), "path") ?? id;
    const path = project.locate(written, file);
    const name = path && project.nameOf(path);
    if (name) return { entry: name, note: { text: `It refers to ${written}.`, refersTo: path } };
    const entry = written.endsWith(".tres") ? stemOf(written) : written.replace(/.*\//, "");
    return { entry, note: { text: `It refers to ${written}. ${SET_IN_GODOT}`, isLocked: true } };
  }

  if (!isWhole) addValue(variantReader(file, text).value(), text);
  else if (scriptPathOf(resource, resource.main) !== undefined) addSection(resource.main);
  else tree.value("null", 0, 0);
}
