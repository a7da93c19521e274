import { expect } from "@playwright/test";

/** The table pane's grid. */
export function gridOf(page) {
  return page.getByRole("region", { name: "Table", exact: true }).getByRole("grid");
}

/**
 * Scrolls a screenful at a time until an element with that very text is drawn, and gives its ARIA
 * index. A row answers to the text of any of its first cells.
 */
function indexOf(page, along, text) {
  return gridOf(page).evaluate(
    async (grid, [along, text]) => {
      const isRow = along === "row";
      const drawn = () =>
        [...grid.querySelectorAll(isRow ? "[role=gridcell]" : "[role=columnheader]")]
          .filter((cell) => cell.textContent === text)
          .sort((first, second) => first.ariaColIndex - second.ariaColIndex)[0];
      const scroll = async (to) => {
        grid.scrollTo(to);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      };
      if (isRow) await scroll({ left: 0 });
      const [end, step] = isRow
        ? [grid.scrollHeight, grid.clientHeight - 60]
        : [grid.scrollWidth, grid.clientWidth / 3];
      for (let offset = 0; !drawn() && offset < end; offset += step)
        await scroll(isRow ? { top: offset } : { left: offset });
      return isRow ? drawn()?.parentElement.ariaRowIndex : drawn()?.ariaColIndex;
    },
    [along, text],
  );
}

async function found(page, along, text) {
  let index;
  await expect
    .poll(async () => (index = await indexOf(page, along, text)), `the ${along} ${text}`)
    .toBeTruthy();
  return index;
}

/** A cell, by its column's name and by a text in its row, or its row's place on screen from 1. */
export async function cellOf(page, row, column) {
  const rowIndex = typeof row === "number" ? row + 1 : await found(page, "row", row);
  const columnIndex = await found(page, "column", column);
  return gridOf(page).locator(`[aria-rowindex="${rowIndex}"] > [aria-colindex="${columnIndex}"]`);
}

/** Clicks a cell, types and presses Enter. */
export async function setCell(page, row, column, text) {
  await (await cellOf(page, row, column)).click();
  if (text === "") return page.keyboard.press("Delete");
  await page.keyboard.type(String(text));
  await page.keyboard.press("Enter");
}

/** Clicks one corner of a range, then the other with Shift. Each is `[row, column]`. */
export async function selectCells(page, from, to) {
  await (await cellOf(page, ...from)).click();
  await (await cellOf(page, ...to)).click({ modifiers: ["Shift"] });
}

/** The cells of one column that are drawn, for `toHaveText([…])`. */
export async function columnOf(page, column) {
  const columnIndex = await found(page, "column", column);
  return gridOf(page).locator(`[role=gridcell][aria-colindex="${columnIndex}"]`);
}

/** The cell that typing would go to. */
export function activeCell(page) {
  return gridOf(page).locator("[role=gridcell][id]");
}
