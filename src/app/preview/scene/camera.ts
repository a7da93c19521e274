import { useState } from "react";
import type { Size } from "../../ui/hooks/use-size.ts";
import type { Point } from "./scene.ts";

/** What a stage looks at, relative to the whole picture: so stages of any size can share one. */
export interface Camera {
  /** 1 fits the whole picture. */
  readonly zoom: number;
  /** The point in the middle of the stage, from 0 to 1 across and down the picture. */
  readonly centre: Point;
}

export const WHOLE_PICTURE: Camera = { zoom: 1, centre: { x: 0.5, y: 0.5 } };

export type CameraState = readonly [Camera, (change: (now: Camera) => Camera) => void];

/** A new `subject` is shown whole. The stage stays mounted, and so keeps the keyboard's focus. */
export function useCamera(subject?: string): CameraState {
  const [camera, setCamera] = useState(WHOLE_PICTURE);
  const [shown, setShown] = useState(subject);
  if (shown !== subject) {
    setShown(subject);
    setCamera(WHOLE_PICTURE);
  }
  return [camera, setCamera];
}

const MARGIN = 10;
/** Any picture may be enlarged this many times, and a vast one until a unit has this many pixels. */
const [MAX_ZOOM, CLOSEST_SCALE] = [24, 12];

/** The corner that the zoom buttons take. Captions stand in the same row. */
const BUTTONS = { width: 92, height: 38 };

/** The scale at which the whole picture fits below the buttons or beside them, and its middle there. */
function framing(world: Size, stage: Size) {
  const within = (across: number, down: number) =>
    Math.min((stage.width - across) / world.width, (stage.height - down) / world.height);
  const below = within(2 * MARGIN, BUTTONS.height + MARGIN);
  const beside = within(2 * BUTTONS.width, 2 * MARGIN);
  const lowest = below > beside ? BUTTONS.height + (below * world.height) / 2 : 0;
  const middle = { x: stage.width / 2, y: Math.max(stage.height / 2, lowest) };
  return { fit: Math.max(below, beside, 1e-3), middle };
}

/** Pixels for each unit of the picture, and the pixel at which its origin lies. */
export function projection({ zoom, centre }: Camera, world: Size, stage: Size) {
  const { fit, middle } = framing(world, stage);
  const scale = fit * zoom;
  return {
    scale,
    x: Math.round(middle.x - centre.x * world.width * scale),
    y: Math.round(middle.y - centre.y * world.height * scale),
  };
}

/** Moves the picture by some pixels. Its edge stops at the middle of the stage. */
export function panned(camera: Camera, by: Point, world: Size, stage: Size): Camera {
  const { scale } = projection(camera, world, stage);
  const within = (share: number) => Math.min(1, Math.max(0, share));
  const x = within(camera.centre.x - by.x / (world.width * scale));
  const y = within(camera.centre.y - by.y / (world.height * scale));
  return { zoom: camera.zoom, centre: { x, y } };
}

/** Zooms so that what lies under the pixel `about` stays there. */
export function zoomed(camera: Camera, factor: number, about: Point, world: Size, stage: Size) {
  const { fit, middle } = framing(world, stage);
  const zoom = Math.min(Math.max(MAX_ZOOM, CLOSEST_SCALE / fit), camera.zoom * factor);
  if (zoom <= 1) return WHOLE_PICTURE;
  const drift = 1 - zoom / camera.zoom;
  const by = { x: (about.x - middle.x) * drift, y: (about.y - middle.y) * drift };
  return panned({ ...camera, zoom }, by, world, stage);
}
