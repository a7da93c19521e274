import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../core/text/index.ts";

/** So many lines are drawn at a time. Thousands would hold up the page. */
const PAGE_LINES = 150;

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly draw: (item: Item) => ReactNode;
  /** Such an item is drawn however far down it is. */
  readonly isPinned?: (item: Item) => boolean;
  readonly linesOf?: (item: Item) => number;
  /** Draws the button that shows more. By default it is an entry of a list that the arrow keys go through. */
  readonly drawMore?: (label: string, onClick: () => void) => ReactNode;
}

/** The start of a long list, and a button that shows more of it. */
export function Paged<Item>(props: PagedProps<Item>) {
  const { items, draw, isPinned, linesOf = () => 1, drawMore = asEntry } = props;
  const [pages, setPages] = useState(1);
  let end = 0;
  for (let page = 0; page < pages; page++)
    for (let lines = 0; lines < PAGE_LINES && end < items.length;) lines += linesOf(items[end++]!);
  const shown = items.filter((item, index) => index < end || isPinned?.(item));
  const left = items.length - shown.length;
  return (
    <>
      {shown.map(draw)}
      {left > 0 && drawMore(`${formatCount(left)} more`, () => setPages(pages + 1))}
    </>
  );
}

function asEntry(label: string, onClick: () => void) {
  return (
    <button type="button" tabIndex={-1} onClick={onClick}>
      <Ellipsis aria-hidden />
      <span>{label}</span>
    </button>
  );
}
