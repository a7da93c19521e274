/**
 * Recharts looks up d3's scales by name, so a bundle would hold them all, with the calendars and
 * colour spaces that they need. The build gives it this module instead.
 */
export { scaleLinear, scaleLog, scalePoint } from "d3-scale";
