import { type ReactNode, useEffect, useRef } from "react";
import { useSize } from "../ui/use-size.ts";
import styles from "./preview.module.css";
import { paintScene, type Scene } from "./scene/scene.ts";

/** A wall of thumbnails, each at least as wide as the CSS length `cardWidth`. */
export function Gallery({
  label,
  cardWidth = "124px",
  children,
}: {
  readonly label: string;
  readonly cardWidth?: string;
  readonly children: ReactNode;
}) {
  return (
    <ul
      aria-label={label}
      className={styles.gallery}
      style={{ gridTemplateColumns: `repeat(auto-fill, minmax(min(${cardWidth}, 100%), 1fr))` }}
    >
      {children}
    </ul>
  );
}

interface ThumbnailProps {
  readonly title: string;
  readonly detail: string;
  /** Width over height. */
  readonly aspect?: number;
  readonly isCurrent?: boolean;
  /** Painted again whenever it is a new object. Without one the picture is blank. */
  readonly scene: Scene<unknown> | undefined;
  readonly onOpen: () => void;
}

export function Thumbnail({ title, detail, aspect = 1, isCurrent, scene, onOpen }: ThumbnailProps) {
  const [ref, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || size.width === 0) return undefined;
    // A task for each thumbnail lets typing get in between them.
    const timer = setTimeout(() => {
      context.canvas.width = size.width * devicePixelRatio;
      context.canvas.height = size.height * devicePixelRatio;
      context.scale(devicePixelRatio, devicePixelRatio);
      if (scene) paintScene(context, scene, size);
    });
    return () => clearTimeout(timer);
  }, [scene, size]);

  return (
    <li>
      <button type="button" aria-current={isCurrent} onClick={onOpen}>
        <span ref={ref} className={styles.picture} style={{ aspectRatio: aspect }}>
          <canvas ref={canvas} />
        </span>
        <strong>{title}</strong> <small>{detail}</small>
      </button>
    </li>
  );
}
