import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./scene.module.css";

/** The key to a scene. Its children are list items. */
export function Legend(props: { readonly className?: string; readonly children: ReactNode }) {
  return <ul aria-label="Legend" {...props} className={clsx(styles.legend, props.className)} />;
}

/** Its children are SVG shapes in a box of 24, as glyphs are. */
export function GlyphEntry(props: { readonly label: string; readonly children: ReactNode }) {
  return (
    <li>
      <svg aria-hidden viewBox="-3 -3 30 30">
        {props.children}
      </svg>
      {props.label}
    </li>
  );
}

interface RampEntryProps {
  readonly colours: readonly string[];
  /** What the first colour and the last one stand for. */
  readonly low: string;
  readonly high: string;
}

export function RampEntry({ colours, low, high }: RampEntryProps) {
  const background = `linear-gradient(to right, ${colours.join()})`;
  return (
    <li>
      {low} <i className={styles.ramp} style={{ background }} /> {high}
    </li>
  );
}
