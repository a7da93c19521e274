export default function PlaytestView() {
  return null;
}
