import type { Contract, Network, NetworkNode, Terms } from "./city.ts";

/** Networks are nearly all of a city's cost, and a view of one area needs only that area's. */
export class LazyContract implements Contract {
  readonly number;
  readonly company;
  readonly building;
  readonly failureRating;
  readonly #build;
  #built: Network | undefined;

  constructor(terms: Terms, build: () => Network) {
    this.number = terms.number;
    this.company = terms.company;
    this.building = terms.building;
    this.failureRating = terms.failureRating;
    this.#build = build;
  }

  get #network(): Network {
    return (this.#built ??= this.#build());
  }

  get nodes(): readonly NetworkNode[] {
    return this.#network.nodes;
  }

  get links() {
    return this.#network.links;
  }

  get targets() {
    return this.#network.targets;
  }

  get intrusion() {
    return this.#network.intrusion;
  }
}
