export default function CurvesView() {
  return null;
}
