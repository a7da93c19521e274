export default function CityView() {
  return null;
}
