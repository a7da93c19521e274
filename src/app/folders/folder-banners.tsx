export function FolderBanners() {
  return null;
}
