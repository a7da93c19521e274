import { type ComponentProps, useEffect, useRef } from "react";
import type { Size } from "../../ui/hooks/use-size.ts";
import type { Scene } from "./scene.ts";

interface ScenePictureProps extends ComponentProps<"canvas"> {
  /** Painted again whenever it is a new object. */
  readonly scene: Scene<unknown>;
  /** In CSS pixels. The scene is centred in it. */
  readonly size: Size;
  /** The canvas's pixels to a CSS pixel. */
  readonly density: number;
}

/** A still picture of a scene, for a thumbnail or an export. */
export function ScenePicture({ scene, size, density, ...rest }: ScenePictureProps) {
  const { width, height } = size;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task of its own, so that typing gets in between thumbnails and a dialog opens at once.
    const timer = setTimeout(() => {
      const context = canvas.current?.getContext("2d");
      if (!context) return;
      const { box, backdrop = "transparent" } = scene;
      const zoom = Math.min(width / box.width, height / box.height);
      context.reset();
      context.scale(density, density);
      context.fillStyle = backdrop;
      context.fillRect(0, 0, width + 1, height + 1);
      context.translate(width / 2, height / 2);
      context.scale(zoom, zoom);
      context.translate(-box.x - box.width / 2, -box.y - box.height / 2);
      scene.base(context, zoom);
      scene.overlay?.(context, zoom, undefined);
    });
    return () => clearTimeout(timer);
  }, [scene, width, height, density]);
  const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
  return <canvas ref={canvas} width={across} height={down} {...rest} />;
}
