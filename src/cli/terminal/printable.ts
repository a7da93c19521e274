/** Line breaks and terminal codes in a cell are shown, not obeyed. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) =>
    control < " " ? JSON.stringify(control).slice(1, -1) : "\uFFFD",
  );
}
