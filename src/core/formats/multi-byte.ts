const loadLibrary = () => import("@exodus/bytes/multi-byte.js");

/**
 * A browser decodes these encodings by itself, and the tables to encode them are a fifth of the page's
 * weight. So a page fetches them on opening such a file, while Node, which may save at once, has them.
 */
let library = "process" in globalThis ? await loadLibrary() : undefined;

export function isMultiByte(encoding: string): boolean {
  return /^(gbk|gb18030|big5|euc-jp|iso-2022-jp|shift_jis|euc-kr)$/.test(encoding);
}

export function fetchEncoder(encoding: string): void {
  if (library || !isMultiByte(encoding)) return;
  // A failed fetch is reported by the save that needs it.
  void loadLibrary().then(
    (loaded) => (library = loaded),
    () => undefined,
  );
}

/** Undefined until it has been fetched. */
export function multiByteEncoder(encoding: string): ((text: string) => Uint8Array) | undefined {
  fetchEncoder(encoding);
  return library?.createMultibyteEncoder(encoding);
}
