import { navigate } from "../../../app/state/address.ts";
import type { Area, City, Contract } from "../model/parts/city.ts";

/** How far down the designer has clicked. There is a contract only where there is an area. */
export interface Focus {
  readonly area: Area | undefined;
  readonly contract: Contract | undefined;
  /** All the contracts at that place. */
  readonly contracts: readonly Contract[];
}

/** The place with those numbers, or as much of it as this city has. */
export function focusIn({ areas }: City, areaNumber = 0, contractNumber = 0): Focus {
  const area = areas[areaNumber - 1];
  const contract = area?.contracts[contractNumber - 1];
  const contracts = contract
    ? [contract]
    : (area?.contracts ?? areas.flatMap((each) => each.contracts));
  return { area, contract, contracts };
}

export function goTo(area?: number, contract?: number, node?: number): void {
  navigate({ area: area?.toString(), contract: contract?.toString(), node: node?.toString() });
}
