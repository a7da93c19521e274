import { inkOn } from "../../../../core/pictures/index.ts";
import { Pen } from "../../../../app/preview/scene/pen.ts";
import { countOf } from "../../../../core/text/index.ts";
import type { Area, City, Contract } from "../../model/parts/city.ts";
import { AREA_SPACING } from "../../model/parts/draw-map.ts";
import type { Colouring } from "./colouring.ts";
import { paintIcon } from "./icons.ts";
import { paintLand, SHALLOWS } from "./paint-land.ts";
import type { CityPen, Palette } from "./palette.ts";
import { between, boxAround, contains, inset, overlap, pathOf, type Polygon } from "./polygon.ts";
import type { CityScene } from "./scene.ts";
import { AVENUE, type Block, streetPlanOf } from "./street-plan.ts";

/** The sizes on screen, in pixels across an area, from which finer things are drawn. */
const NUMBERS_FROM = 28;
const HOUSES_FROM = 75;
const NAMES_FROM = 100;
const ICONS_FROM = 90;

interface MapOptions {
  readonly colouring: Colouring;
  /** Fills the picture with this area, and fades the others. */
  readonly inside?: Area | undefined;
  /** Buildings that differ from this city's are ringed, and their areas' labels marked. */
  readonly saved?: City | undefined;
  readonly isUnlabelled?: boolean;
}

export function mapScene({ areas }: City, palette: Palette, options: MapOptions): CityScene {
  const { colouring, inside, saved, isUnlabelled } = options;
  const contracts = (inside ? [inside] : areas).flatMap((area) => area.contracts);
  const subject = inside
    ? `Area ${inside.number}, ${inside.type.name},`
    : `A city of ${countOf(areas.length, "area")}`;
  const nearby = inside ? inside.neighbours.map((number) => areas[number - 1]!) : areas;
  const corners = areas.flatMap(({ polygon }) => polygon);
  return {
    label: `${subject} with ${countOf(contracts.length, "contract")}`,
    box: inside ? boxAround(inside.polygon, -AVENUE / 4) : boxAround(corners, SHALLOWS / 3),
    backdrop: palette.water,
    base(context, zoom) {
      const pen = new Pen(context, palette, zoom);
      const viewport = pen.viewport();
      paintLand(pen, areas);
      for (const area of areas) {
        if (!overlap(viewport, boxAround(area.polygon, 0))) continue;
        const isFaded = inside !== undefined && area !== inside;
        pen.faded(isFaded ? 0.4 : 1, () => paintBlocks(pen, area, colouring, !isFaded));
        if (!isFaded) paintBuildings(pen, area, colouring, saved?.areas[area.number - 1]);
      }
      if (inside) paintContractNumbers(pen, inside);
      if (!isUnlabelled)
        for (const area of nearby) paintLabel(pen, area, saved?.areas[area.number - 1]);
    },
    spotAt({ x, y }) {
      const area = areas.find(({ polygon }) => contains(polygon, [x, y]));
      if (!area) return undefined;
      if (area !== inside) return { area, outline: pathOf([area.polygon]) };
      const { blocks } = streetPlanOf(area);
      const index = blocks.findIndex(({ polygon }) => contains(polygon, [x, y]));
      const contract = area.contracts[index];
      return contract && { area, contract, outline: outlineOfContract(area, index) };
    },
  };
}

export function outlineOfContract(area: Area, index: number): Path2D {
  return pathOf([streetPlanOf(area).blocks[index]!.polygon]);
}

const pixelsAcross = (pen: CityPen) => AREA_SPACING * pen.zoom;

function paintBlocks(pen: CityPen, area: Area, colouring: Colouring, hasBuildings: boolean): void {
  const { palette } = pen;
  const { blocks } = streetPlanOf(area);
  const ground = pathOf(blocks.map(({ polygon }) => polygon));
  const vacant = blocks.slice(hasBuildings ? area.contracts.length : 0);
  pen.fill(ground, palette.block);
  const tint = colouring.area(area);
  if (tint) {
    pen.fill(ground, tint.colour, tint.alpha);
    const border = pathOf([inset(area.polygon, AVENUE / 2 - 7)]);
    pen.stroke(border, tint.colour, Math.min(12, 1.5 * pen.pixel));
  }
  if (!colouring.scale) {
    const parks = vacant.filter(({ houses }) => houses.length === 0);
    pen.fill(pathOf(parks.map(({ polygon }) => polygon)), palette.park);
  }
  if (pixelsAcross(pen) >= HOUSES_FROM) {
    pen.fill(pathOf(vacant.flatMap(({ houses }) => houses)), palette.house);
  }
}

/** The building's share of its block, as a share of the block's width. */
const widthShare = ({ building }: Contract) => 0.86 * Math.sqrt(building.size);

/** `fall` moves it down and to the right, for a shadow. */
function footprint({ polygon, centre }: Block, contract: Contract, fall = 0): Polygon {
  const corners = polygon.map((corner) => between(centre, corner, widthShare(contract)));
  return corners.map(([x, y]) => [x + fall, y + fall]);
}

function paintBuildings(pen: CityPen, area: Area, colouring: Colouring, saved?: Area): void {
  const { blocks } = streetPlanOf(area);
  const shadows = area.contracts.map((contract, index) =>
    footprint(blocks[index]!, contract, 4 + 7 * contract.building.size),
  );
  pen.fill(pathOf(shadows), pen.palette.shadow);
  area.contracts.forEach((contract, index) => {
    const block = blocks[index]!;
    const colour = colouring.building(contract);
    const roof = pathOf([footprint(block, contract)]);
    pen.fill(roof, colour);
    if (isRebuilt(contract, saved))
      pen.stroke(roof, pen.palette.ink, Math.min(1.6 * pen.pixel, 24));
    const iconSize = 0.68 * block.span * widthShare(contract);
    if (pixelsAcross(pen) >= ICONS_FROM) {
      paintIcon(pen, contract.building.icon, block.centre, iconSize, inkOn(colour));
    }
  });
}

/** Ties each building to its row in the list of contracts. */
function paintContractNumbers(pen: CityPen, area: Area): void {
  const { ink, raised, line } = pen.palette;
  const { blocks } = streetPlanOf(area);
  area.contracts.forEach((contract, index) => {
    const { centre, span } = blocks[index]!;
    const size = Math.max(8.5 * pen.pixel, Math.min(11 * pen.pixel, span / 4));
    const reach = 0.42 * span * widthShare(contract);
    const style = { size, colour: ink, plate: raised, rim: line };
    pen.text(String(contract.number), [centre[0] - reach, centre[1] - reach], style);
  });
}

function isRebuilt({ number, building }: Contract, saved: Area | undefined): boolean {
  return saved !== undefined && saved.contracts[number - 1]?.building.id !== building.id;
}

function paintLabel(pen: CityPen, area: Area, saved: Area | undefined): void {
  const across = pixelsAcross(pen);
  if (across < NUMBERS_FROM) return;
  const { ink, raised, line, changed, onAccent } = pen.palette;
  const size = (across < HOUSES_FROM ? 9 : across < 2 * NAMES_FROM ? 10 : 12) * pen.pixel;
  const look = area.contracts.some((contract) => isRebuilt(contract, saved))
    ? { colour: onAccent, plate: changed }
    : { colour: ink, plate: raised, rim: line };
  const { centre } = streetPlanOf(area);
  const [x, y] = centre;
  // A name stays within its area and on the canvas, so that none is cut off or covers another.
  const view = pen.viewport();
  const fits = (text: string) => {
    const reach = pen.plateWidth(text, size) / 2;
    return (
      Math.abs(x - view.x - view.width / 2) + reach <= view.width / 2 &&
      Math.abs(y - view.y - view.height / 2) + 0.75 * size <= view.height / 2 &&
      [x - reach, x + reach].every((end) => contains(area.polygon, [end, y]))
    );
  };
  const named = across < NAMES_FROM ? [] : [`${area.number} · ${area.type.name}`];
  const text = [...named, `${area.number}`].find(fits);
  if (text) pen.text(text, centre, { size, ...look });
}
