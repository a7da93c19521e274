import type { Option } from "../ui/fields.tsx";
import { navigate, useParameter } from "./address.ts";

/**
 * The option that a parameter of the address names, or else the first, which the address leaves
 * unsaid. Also gives the props of the `Segments` or `Select` that changes it.
 */
export function useChoice<Choice extends Option>(parameter: string, options: readonly Choice[]) {
  const asked = useParameter(parameter);
  const usual = options[0]!;
  const chosen = options.find(({ value }) => value === asked) ?? usual;
  const onChange = (value: string) =>
    navigate({ [parameter]: value === usual.value ? undefined : value });
  return [chosen, { value: chosen.value, options, onChange }] as const;
}
