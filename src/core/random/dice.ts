import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { Hasher, mix } from "./hash.ts";

const WORD_RANGE = 0x1_0000_0000;

/** A seeded stream of random draws, from which independent named streams branch. */
export class Dice {
  private readonly low: number = 0;
  private readonly high: number = 0;
  private readonly generator: RandomGenerator;

  static fromSeed(seed: string): Dice {
    return new Dice(new Hasher().text(seed));
  }

  private constructor({ low, high }: Hasher) {
    this.low = low;
    this.high = high;
    // The last word is odd because the generator's state may not be all zeros.
    const state = [mix(low, 1), mix(high, 2), mix(low, high), mix(high, ~low) | 1];
    this.generator = xoroshiro128plusFromState(state);
  }

  /** A stream that depends on the seed and the labels, but on no draw made so far. */
  stream(label: string, number = 0): Dice {
    return this.streams(label)(number);
  }

  /** The streams of one label by their numbers, for which the label is hashed only once. */
  streams(label: string): (number: number) => Dice {
    const { low, high } = new Hasher(this.low, this.high).text(label);
    return (number) => new Dice(new Hasher(low, high).word(number));
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / WORD_RANGE;
  }

  /** A whole number from 0 up to but not including `count`, which is at most 2^31. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** A whole number; both ends are included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** The list may not be empty. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]!;
  }

  /** An index, in proportion to its weight. At least one weight must be above zero. */
  weighted(weights: ArrayLike<number>): number {
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index]!;
    let remaining = this.fraction() * total;
    let last = weights.length - 1;
    while (last > 0 && weights[last] === 0) last--;
    let chosen = 0;
    while (chosen < last && (remaining -= weights[chosen]!) >= 0) chosen++;
    return chosen;
  }
}
