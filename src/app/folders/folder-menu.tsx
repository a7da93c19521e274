export function FolderMenu() {
  return null;
}
