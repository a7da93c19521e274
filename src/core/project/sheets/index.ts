export {
  axesOf,
  axisColumns,
  crossProductOf,
  declaredValues,
  formulaColumns,
  positionsAlong,
  sizeOf,
} from "./cross-product.ts";
export { filteredRows } from "./row-filter.ts";
