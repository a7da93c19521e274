import {
  BrickWall,
  Building,
  Building2,
  Cctv,
  CircleDot,
  Cpu,
  Database,
  Factory,
  FlaskConical,
  Globe,
  Hospital,
  House,
  Landmark,
  Lock,
  type LucideIcon,
  Monitor,
  Network,
  Printer,
  Server,
  Shield,
  Siren,
  Smartphone,
  Store,
  Warehouse,
  Wifi,
} from "lucide-react";
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Pen } from "../../../../app/preview/scene/pen.ts";
import type { MapPoint } from "../../model/parts/city.ts";

/** By the names that the `icon` columns may hold. */
const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    apartments: Building,
    bank: Landmark,
    camera: Cctv,
    chip: Cpu,
    database: Database,
    factory: Factory,
    firewall: BrickWall,
    globe: Globe,
    hospital: Hospital,
    house: House,
    laboratory: FlaskConical,
    lock: Lock,
    monitor: Monitor,
    office: Building2,
    phone: Smartphone,
    printer: Printer,
    server: Server,
    shield: Shield,
    shop: Store,
    siren: Siren,
    switch: Network,
    warehouse: Warehouse,
    wifi: Wifi,
  }),
);

/** The side of the square that icons are drawn in. */
const ICON_SIZE = 24;

export function iconNamed(name: string): LucideIcon {
  return ICONS.get(name.toLowerCase()) ?? CircleDot;
}

export function paintIcon(pen: Pen, name: string, [x, y]: MapPoint, size: number, ink: string) {
  const path = PATHS.get(iconNamed(name))!;
  pen.at([x - size / 2, y - size / 2], size / ICON_SIZE, () => pen.stroke(path, ink, 2));
}

// Traced as this module loads, since React cannot render at once from within another render.
const PATHS = traceIcons([CircleDot, ...ICONS.values()]);

function traceIcons(icons: readonly LucideIcon[]): Map<LucideIcon, Path2D> {
  const holder = document.createElement("div");
  const root = createRoot(holder);
  flushSync(() => root.render(icons.map((icon, key) => createElement(icon, { key }))));
  const paths = icons.map((icon, index) => {
    const path = new Path2D();
    for (const part of holder.children[index]!.children) path.addPath(trace(part));
    return [icon, path] as const;
  });
  root.unmount();
  return new Map(paths);
}

function trace(part: Element): Path2D {
  const path = new Path2D(part.getAttribute("d") ?? "");
  const read = (name: string) => Number(part.getAttribute(name));
  if (part.tagName === "rect") {
    path.roundRect(read("x"), read("y"), read("width"), read("height"), read("rx"));
  } else if (part.tagName === "circle" || part.tagName === "ellipse") {
    const [radiusX, radiusY] = [read("r") || read("rx"), read("r") || read("ry")];
    path.ellipse(read("cx"), read("cy"), radiusX, radiusY, 0, 0, 2 * Math.PI);
  } else if (part.tagName === "line") {
    path.moveTo(read("x1"), read("y1"));
    path.lineTo(read("x2"), read("y2"));
  }
  return path;
}
