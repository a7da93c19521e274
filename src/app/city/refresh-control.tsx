import { RefreshCw, Undo2 } from "lucide-react";
import type { Area } from "../../core/models/city/city.ts";
import { LIMITS } from "../../core/models/city/rules.ts";
import { navigate } from "../state/address.ts";
import { Button, IconButton } from "../ui/button.tsx";

/** Sets the model's `refresh` and `refreshes` inputs for the area on screen. */
export function RefreshControl({ area: { number, refreshes } }: { readonly area: Area }) {
  return (
    <>
      <Button
        icon={RefreshCw}
        title="Draw this area’s contracts again, as the game does during play"
        disabled={refreshes === LIMITS.refreshes}
        onClick={() => navigate({ refresh: `${number}`, refreshes: `${refreshes + 1}` })}
      >
        Refresh{refreshes > 0 && ` (${refreshes})`}
      </Button>
      {refreshes > 0 && (
        <IconButton
          icon={Undo2}
          label="Show the first contracts"
          onClick={() => navigate({ refresh: undefined, refreshes: undefined })}
        />
      )}
    </>
  );
}
