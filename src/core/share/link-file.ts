const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

export const LINK_FILE_NAME = "balance-link.html";

/** A page with no script that leads on to a link, for one that is too long to paste. */
export function linkFile(url: string): string {
  const address = escapeHtml(url);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>A link to Balance Workbench</title>
<p><a href="${address}">Open this link in Balance Workbench</a>, or drop this file on a workbench that you have open.</p>
</html>
`;
}

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&"<]/g, (character) => ESCAPES[character] ?? character);
}
