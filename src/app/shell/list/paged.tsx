import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../core/text/index.ts";

/** So many lines are drawn at a time. Thousands would hold up the page. */
const PAGE_LINES = 150;

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly draw: (item: Item) => ReactNode;
  /** Such an item is drawn however far down it is. */
  readonly isPinned: (item: Item) => boolean;
  readonly linesOf?: (item: Item) => number;
}

/** The start of a long list, and a button that shows more of it. */
export function Paged<Item>({ items, draw, isPinned, linesOf = () => 1 }: PagedProps<Item>) {
  const [pages, setPages] = useState(1);
  let end = 0;
  for (let page = 0; page < pages; page++)
    for (let lines = 0; lines < PAGE_LINES && end < items.length;) lines += linesOf(items[end++]!);
  const shown = items.filter((item, index) => index < end || isPinned(item));
  return (
    <>
      {shown.map(draw)}
      {shown.length < items.length && (
        <button type="button" tabIndex={-1} onClick={() => setPages(pages + 1)}>
          <Ellipsis aria-hidden />
          <span>{formatCount(items.length - shown.length)} more</span>
        </button>
      )}
    </>
  );
}
