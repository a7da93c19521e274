export default function TargetsPanel() {
  return null;
}
