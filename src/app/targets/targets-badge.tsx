export function TargetsBadge() {
  return null;
}
