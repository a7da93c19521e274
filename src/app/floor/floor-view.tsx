export default function FloorView() {
  return null;
}
