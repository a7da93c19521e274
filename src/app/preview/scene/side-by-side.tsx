import type { ReactNode } from "react";
import { ShownSide } from "../../state/reveal.ts";
import { Badge } from "../../ui/message.tsx";
import { type Size, useSize } from "../../ui/hooks/use-size.ts";
import styles from "./scene.module.css";

interface SideBySideProps {
  /** The shape of the pictures. Give the saved one's, so that edits do not turn the layout. */
  readonly world: Size;
  /** Left out when there is nothing to compare. */
  readonly saved?: ReactNode;
  readonly children: ReactNode;
}

/** The edited picture, with the saved one beside it or above it, whichever draws them larger. */
export function SideBySide({ world, saved, children }: SideBySideProps) {
  const [ref, { width, height }] = useSize();
  const isStacked = width * world.height < height * world.width;
  return (
    <div ref={ref} className={styles.pair} data-stacked={isStacked}>
      {saved && (
        <figure>
          <figcaption>
            <Badge>Saved</Badge>
          </figcaption>
          <ShownSide value="saved">{saved}</ShownSide>
        </figure>
      )}
      <figure>
        {saved && (
          <figcaption>
            <Badge tone="changed">Edited</Badge>
          </figcaption>
        )}
        {children}
      </figure>
    </div>
  );
}
