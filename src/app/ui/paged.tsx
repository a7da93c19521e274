import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../core/text/index.ts";
import { LinkButton } from "./button.tsx";

/** So many lines are drawn at a time. Thousands would hold up the page. */
const PAGE_LINES = 150;

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly draw: (item: Item) => ReactNode;
  /** Such an item is drawn however far down it is. */
  readonly isPinned: (item: Item) => boolean;
  readonly linesOf?: (item: Item) => number;
  /** Its button is an entry like the others, for a list that the arrow keys go through. */
  readonly isPickList?: boolean;
}

/** The start of a long list, and a button that shows more of it. */
export function Paged<Item>(props: PagedProps<Item>) {
  const { items, draw, isPinned, linesOf = () => 1, isPickList = true } = props;
  const [pages, setPages] = useState(1);
  let end = 0;
  for (let page = 0; page < pages; page++)
    for (let lines = 0; lines < PAGE_LINES && end < items.length;) lines += linesOf(items[end++]!);
  const shown = items.filter((item, index) => index < end || isPinned(item));
  const showMore = () => setPages(pages + 1);
  const label = `${formatCount(items.length - shown.length)} more`;
  const more = isPickList ? (
    <button type="button" tabIndex={-1} onClick={showMore}>
      <Ellipsis aria-hidden />
      <span>{label}</span>
    </button>
  ) : (
    <LinkButton onClick={showMore}>{label}</LinkButton>
  );
  return (
    <>
      {shown.map(draw)}
      {shown.length < items.length && more}
    </>
  );
}
