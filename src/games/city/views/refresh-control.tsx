import { RefreshCw, Undo2 } from "lucide-react";
import { navigate } from "../../../app/state/address.ts";
import { Button, IconButton } from "../../../app/ui/button.tsx";
import type { Area, City } from "../model/parts/city.ts";
import { LIMITS } from "../model/rules/rules.ts";

/** Sets the model's `refresh` and `refreshes` inputs for the area on screen, and keeps the others'. */
export function RefreshControl({ city, area }: { readonly city: City; readonly area: Area }) {
  const { refreshes } = area;
  function setRefreshes(count: number): void {
    const refreshed = city.areas
      .map((each) => (each === area ? { ...each, refreshes: count } : each))
      .filter((each) => each.refreshes > 0);
    navigate({
      refresh: refreshed.map((each) => each.number).join() || undefined,
      refreshes: refreshed.map((each) => each.refreshes).join() || undefined,
    });
  }
  return (
    <>
      <Button
        icon={RefreshCw}
        title="Draw this area’s contracts again, as the game does during play"
        disabled={refreshes === LIMITS.refreshes}
        onClick={() => setRefreshes(refreshes + 1)}
      >
        Refresh{refreshes > 0 && ` (${refreshes})`}
      </Button>
      {refreshes > 0 && (
        <IconButton icon={Undo2} label="Show the first contracts" onClick={() => setRefreshes(0)} />
      )}
    </>
  );
}
