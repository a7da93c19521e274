import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../ui/button.tsx";

export const SEEDS_A_PAGE = 24;

interface SeedPagerProps {
  /** The place of the page's first seed, from 0. */
  readonly first: number;
  /** Endless unless stated. */
  readonly count?: number;
  readonly onChange: (first: number) => void;
}

export function SeedPager({ first, count = Infinity, onChange }: SeedPagerProps) {
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Earlier seeds"
        disabled={first === 0}
        onClick={() => onChange(first - SEEDS_A_PAGE)}
      />
      <IconButton
        icon={ChevronRight}
        label="More seeds"
        disabled={first + SEEDS_A_PAGE >= count}
        onClick={() => onChange(first + SEEDS_A_PAGE)}
      />
    </>
  );
}
