const MODULUS = 2 ** 31 - 1;

/** Seeded chance (a Lehmer generator), so that a resumed run makes the same choices. */
export class Dice {
  constructor(private state: number) {}

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    this.state = (this.state * 48_271) % MODULUS;
    return low + Math.floor((this.state / MODULUS) * (high - low + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  /** Up to `count` different choices, in their given order. */
  some<T>(choices: readonly T[], count: number): T[] {
    const left = [...choices];
    while (left.length > count) left.splice(this.between(0, left.length - 1), 1);
    return left;
  }
}
