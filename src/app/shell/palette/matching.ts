/** Any word of a line finds what another names. */
const SYNONYMS = [
  ["add", "new", "create", "insert"],
  ["delete", "remove"],
  ["move", "reorder"],
  ["freeze", "pin"],
  ["find", "search"],
  ["duplicate", "clone"],
  ["revert", "reset", "discard"],
];

/** How well a name answers what was typed. Less is closer. */
export const DISTANCE = { same: 0, start: 1, within: 2, elsewhere: 3 };

interface Labelled {
  readonly label: string;
  readonly context: string;
}

/** What has been typed into the palette. */
export class Search {
  /** Trimmed and in lower case. */
  readonly text: string;
  private readonly words: readonly (readonly string[])[];

  constructor(typed: string) {
    this.text = typed.trim().toLowerCase();
    this.words = this.text
      .split(/\s+/)
      .map((word) => SYNONYMS.find((alike) => alike.includes(word)) ?? [word]);
  }

  /** Whether it has every word. */
  readonly matches = ({ label, context }: Labelled): boolean => {
    const text = `${label} ${context}`.toLowerCase();
    return this.words.every((alike) => alike.some((word) => text.includes(word)));
  };

  distanceOf({ label, context }: Labelled): number {
    const [name, { text }] = [label.toLowerCase().replace("…", ""), this];
    if (name === text || (text.endsWith(name) && `${context.toLowerCase()} ${name}` === text))
      return DISTANCE.same;
    if (name.startsWith(text)) return DISTANCE.start;
    return name.includes(text) ? DISTANCE.within : DISTANCE.elsewhere;
  }
}

/** Keeps the closest of the items that it is given. Of equally close ones the earlier wins. */
export class Closest<Item extends Labelled> {
  private readonly ranked: { readonly item: Item; readonly distance: number }[] = [];
  private readonly search: Search;
  private readonly most: number;

  constructor(search: Search, most = Infinity) {
    this.search = search;
    this.most = most;
  }

  get items(): Item[] {
    return this.ranked.map(({ item }) => item);
  }

  wouldKeep(distance: number): boolean {
    return distance < (this.ranked[this.most - 1]?.distance ?? Infinity);
  }

  add(items: Iterable<Item>): this {
    for (const item of items) {
      const distance = this.search.distanceOf(item);
      if (!this.wouldKeep(distance)) continue;
      const place = this.ranked.findLastIndex((other) => other.distance <= distance) + 1;
      this.ranked.splice(place, 0, { item, distance });
      if (this.ranked.length > this.most) this.ranked.pop();
    }
    return this;
  }
}
