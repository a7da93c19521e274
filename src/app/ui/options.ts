import type { Option } from "./fields.tsx";

/** Choices that are shown by their own names. */
export function optionsOf(items: Iterable<string | { readonly name: string }>): Option[] {
  return Array.from(items, (item) => {
    const name = typeof item === "string" ? item : item.name;
    return { value: name, label: name };
  });
}

/** The choice of doing without, for a list that offers one under this label. */
export function noneOption(label: string | undefined, value = ""): Option[] {
  return label ? [{ value, label }] : [];
}
