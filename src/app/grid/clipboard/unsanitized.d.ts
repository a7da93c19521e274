/** Part of the Clipboard API that TypeScript's own types lack. */
interface Clipboard {
  read(formats: { readonly unsanitized: readonly string[] }): Promise<ClipboardItems>;
}
