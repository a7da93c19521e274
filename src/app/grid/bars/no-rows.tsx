import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/message.tsx";
import type { Grid } from "../store/grid.ts";
import { UNFILTERED } from "../view/arrangement.ts";
import { CommandButton } from "./command-button.tsx";

export function NoRows({ grid }: { readonly grid: Grid }) {
  const { table, arrange } = grid.view;
  return table.rowCount === 0 ? (
    <Message title="There are no rows yet">
      <CommandButton id="add-row" text="Add the first row" />
    </Message>
  ) : (
    <Message title="No row passes the filters">
      <Button onClick={() => arrange(() => UNFILTERED)}>Show all rows</Button>
    </Message>
  );
}
