import type { Area, City, Contract } from "../../core/models/city/city.ts";
import { type Address, navigate } from "../state/address.ts";

/** How far down the designer has clicked. There is a contract only where there is an area. */
export interface Focus {
  readonly area?: Area | undefined;
  readonly contract?: Contract | undefined;
}

/** What the address names, or as much of it as this city has. */
export function focusIn(city: City, { area, contract }: Address): Focus {
  const found = city.areas[Number(area) - 1];
  return { area: found, contract: found?.contracts[Number(contract) - 1] };
}

export function goTo(area?: number, contract?: number, node?: number): void {
  navigate({ area: area?.toString(), contract: contract?.toString(), node: node?.toString() });
}
