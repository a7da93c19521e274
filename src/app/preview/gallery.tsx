import type { ReactNode } from "react";
import type { Problem } from "../../core/table/index.ts";
import { useSize } from "../ui/hooks/use-size.ts";
import { ScenePicture } from "./scene/scene-picture.tsx";
import type { Scene } from "./scene/scene.ts";
import styles from "./preview.module.css";

interface GalleryProps {
  readonly label: string;
  /** The least width of a thumbnail, as a CSS length. */
  readonly cardWidth?: string;
  readonly children: ReactNode;
}

export function Gallery({ label, cardWidth = "124px", children }: GalleryProps) {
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
  /** Why there is no picture, which is written in its place. */
  readonly problem?: Problem | undefined;
  readonly onOpen: () => void;
}

export function Thumbnail(props: ThumbnailProps) {
  const { title, detail, aspect = 1, isCurrent, scene, problem, onOpen } = props;
  const [ref, size] = useSize();
  return (
    <li>
      <button type="button" aria-current={isCurrent} onClick={onOpen}>
        <span ref={ref} className={styles.picture} style={{ aspectRatio: aspect }}>
          {problem && <span className={styles.failure}>{problem.message}</span>}
          {scene && size.width > 0 && (
            <ScenePicture scene={scene} size={size} density={devicePixelRatio} />
          )}
        </span>
        <strong>{title}</strong> <small>{detail}</small>
      </button>
    </li>
  );
}
