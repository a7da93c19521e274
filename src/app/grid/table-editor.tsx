export function TableEditor(_props: { readonly name: string }) {
  return null;
}
