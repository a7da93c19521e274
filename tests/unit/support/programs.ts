import which from "which";

/** The path of a program that a test cannot do without. */
export function programNamed(name: string, debianPackage = name): string {
  const path = which.sync(name, { nothrow: true });
  if (!path) throw new Error(`There is no ${name}. Debian has it in the package ${debianPackage}.`);
  return path;
}
