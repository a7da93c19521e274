import { orUndefined } from "../../../table/index.ts";
import type { Declarations, Export } from "./gdscript.ts";
import { variantReader } from "./resource.ts";
import { quote, unquote, type Variant } from "./variant.ts";

export interface SourceFile extends Declarations {
  readonly path: string;
  /** Its class's name, or else its file's. */
  readonly kind: string;
}

/** A property that a resource of some script has, whether or not its file does. */
export interface ScriptField {
  /** What its values are, or its items if it is a typed array. Undefined if the script does not say. */
  readonly type: "int" | "float" | "bool" | "text" | "resource" | undefined;
  /** Its default as a resource would write it. Undefined unless the script has it as a literal. */
  readonly initial: { readonly text: string; readonly value: Variant } | undefined;
  readonly note: string | undefined;
  /** The script that declares it. */
  readonly path: string;
}

/** A script together with those that it extends. */
export interface Script {
  readonly files: readonly SourceFile[];
  /** A base's fields come first. */
  readonly fields: ReadonlyMap<string, ScriptField>;
  /** Whether a resource of it can have no other fields than these. */
  readonly isComplete: boolean;
}

export const VECTOR = /^Vector[234]i?$/;
const BUILT_IN =
  /^(Variant|Array|Dictionary|Color|Rect2i?|Vector[234]i?|Transform\w*|Basis|Quat\w*|Plane|AABB|Callable|(Packed|Pool)\w+Array)$/;
const TYPES = new Map<string | undefined, ScriptField["type"]>([
  ...(["int", "float", "bool"] as const).map((type) => [type, type] as const),
  ...["String", "StringName", "NodePath"].map((type) => [type, "text"] as const),
]);
/** What a typed variable starts as when it is given no value. */
const EMPTY = new Map([
  ...Object.entries({ int: "0", float: "0.0", bool: "false", String: '""', StringName: '&""' }),
  ...Object.entries({
    Array: "[]",
    Dictionary: "{}",
    Vector2: "Vector2.ZERO",
    Vector3: "Vector3.ZERO",
  }),
  ...Object.entries({ Vector2i: "Vector2i.ZERO", Vector3i: "Vector3i.ZERO" }),
]);
const WORD =
  /&?(?:"""[^]*?"""|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\.?\d(?:[eE][-+]|[\w.])*|[A-Za-z_][\w.]*(?:\(\))?/g;
/** Constants may name one another. Past this many look-ups a default counts as no literal. */
const MOST_LOOKUPS = 200;

export function scriptOf(
  files: readonly SourceFile[],
  classNamed: (name: string) => SourceFile | undefined,
): Script {
  /** Looks in the script and its bases, and then, for `Item.Rarity`, in the class that is named. */
  function declared<Value>(name: string, pick: (file: SourceFile) => ReadonlyMap<string, Value>) {
    const own = files.find((file) => pick(file).has(name));
    if (own) return pick(own).get(name);
    const [owner = "", ...rest] = name.split(".");
    const other = rest.length > 0 ? classNamed(owner) : undefined;
    return other && pick(other).get(rest.join("."));
  }

  function fieldOf({ name, type = "", expression, comment }: Export, path: string): ScriptField {
    const [, outer = "", item] = /^([^[]*)(?:\[(.*)\])?/.exec(type)!;
    const own = outer === "Array" && item ? item : outer;
    const members = declared(own, (file) => file.enums);
    const stated = expression ?? EMPTY.get(members && outer !== "Array" ? "int" : outer);
    const isSet = files.some(({ initialised }) => initialised.has(name));
    const text =
      stated === undefined || isSet
        ? undefined
        : literalOf(stated, (word) => declared(word, (file) => file.constants));

    const isClass = /^\w+$/.test(own) && !BUILT_IN.test(own);
    const kind = members ? "int" : (TYPES.get(own) ?? (isClass ? "resource" : undefined));
    const written = kind === "float" ? text?.replace(/^-?\d+$/, "$&.0") : text;
    const value = written === undefined ? undefined : plainValue(written);
    const notes = [comment, members?.join(", ")].filter(Boolean);
    const isFloat = type === "" && value?.kind === "number" && written!.includes(".");
    return {
      type: isFloat ? "float" : kind,
      initial: value && { text: written!, value },
      note: notes.join("\n") || undefined,
      path,
    };
  }

  const fields = files
    .toReversed()
    .flatMap(({ exports, path }) =>
      exports.map((each) => [each.name, fieldOf(each, path)] as const),
    );
  const isComplete = files.at(-1)!.base === "Resource" && !files.some(({ isDynamic }) => isDynamic);
  return { files, fields: new Map(fields), isComplete };
}

/** Respells GDScript's numbers, strings and constants as a resource has them. */
function literalOf(expression: string, constant: (name: string) => string | undefined): string {
  let lookups = 0;
  const respelt = (code: string): string =>
    code.replace(WORD, (word) => {
      const [, mark = "", fence, content = ""] = /^(&?)("""|["'])([^]*)\2$/.exec(word) ?? [];
      if (fence) return mark + quote(unquote(`"${content}"`));
      if (/^\.?\d/.test(word)) {
        const number = String(Number(word.replaceAll("_", ""))).replace("NaN", "?");
        return /^\d+$/.test(number) && /^[\d_]*[.e]/.test(word) ? `${number}.0` : number;
      }
      const [, vector, size, fill] = /^(Vector([234])i?)(?:\.(ZERO|ONE)|\(\))$/.exec(word) ?? [];
      if (vector)
        return `${vector}(${Array(Number(size))
          .fill(Number(fill === "ONE"))
          .join(", ")})`;
      const value = lookups++ < MOST_LOOKUPS ? constant(word) : undefined;
      return value === undefined ? word : respelt(value);
    });
  return respelt(expression).trim();
}

/** Undefined unless the whole text is one value, made of numbers, texts, true, false and vectors. */
function plainValue(text: string): Variant | undefined {
  const reader = variantReader("", text);
  const value = orUndefined(() => reader.value());
  const isPlain = ({ kind, type = "", items }: Variant): boolean =>
    kind !== "word" && (kind !== "call" || VECTOR.test(type)) && items.every(isPlain);
  return value && value.end === text.length && value.kind !== "null" && isPlain(value)
    ? value
    : undefined;
}
