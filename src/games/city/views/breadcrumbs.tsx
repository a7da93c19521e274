import { ArrowLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../../../app/ui/button.tsx";
import { Select } from "../../../app/ui/fields.tsx";
import type { City } from "../model/parts/city.ts";
import { type Focus, goTo } from "./focus.ts";
import styles from "./city.module.css";

/** Says where in the city the view is, and goes anywhere else in it without a pointer. */
export function Breadcrumbs({ city, focus }: { readonly city: City; readonly focus: Focus }) {
  const { area, contract } = focus;
  const numberOf = (value: string) => (value === "" ? undefined : Number(value));
  return (
    <nav aria-label="Place in the city" className={styles.breadcrumbs}>
      <IconButton
        icon={ArrowLeft}
        label={contract ? "Back to the area" : "Back to the city"}
        disabled={!area}
        onClick={() => goTo(contract && area?.number)}
      />
      <Select
        aria-label="Area"
        value={String(area?.number ?? "")}
        options={[
          { value: "", label: "Whole city" },
          ...city.areas.map(({ number, type, refreshes }) => ({
            value: `${number}`,
            label: `${number} · ${type.name}${refreshes > 0 ? " (refreshed)" : ""}`,
          })),
        ]}
        onChange={(value) => goTo(numberOf(value))}
      />
      {area && (
        <>
          <ChevronRight aria-hidden size={14} />
          <Select
            aria-label="Contract"
            value={String(contract?.number ?? "")}
            options={[
              { value: "", label: "All contracts" },
              ...area.contracts.map(({ number, company }) => ({
                value: `${number}`,
                label: `${number} · ${company}`,
              })),
            ]}
            onChange={(value) => goTo(area.number, numberOf(value))}
          />
        </>
      )}
    </nav>
  );
}
