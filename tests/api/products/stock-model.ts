/**
 * Stock as the manual describes it, in plain integers and sharing no code with the product: it keeps only what was
 * entered, and costs everything again from the first day whenever it is asked.
 *
 * A move is `{day, product, place, quantity}` with at most one way of being valued:
 * `paid` (kuruş), `addedTo` (an earlier receipt), `undoes` (an earlier move, `before` of which had been undone),
 * `madeOf` (earlier moves, plus `paid`), or `fallback` (the average, or this where there is none). Else it leaves at the average.
 */
export class StockModel {
  moves = [];

  constructor(readonly products: number) {}

  /** Enters the moves, unless some warehouse would then go negative. */
  enter(...moves) {
    const isPossible = this.evaluate([...this.moves, ...moves]) !== null;
    if (isPossible) this.moves.push(...moves);
    return isPossible;
  }

  upTo(day) {
    return this.evaluate(this.moves.filter((move) => move.day <= day));
  }

  /** What this many units are worth at the end of a day, or were when they last ran out. */
  knownCost(product, day, quantity) {
    const { stock, values } = this.upTo(day);
    const last = [...values].findLast(([move]) => move.product === product && move.quantity < 0);
    const [value, units] =
      stock[product].quantity > 0
        ? [stock[product].value, stock[product].quantity]
        : [-(last?.[1] ?? 0), -(last?.[0].quantity ?? -1)];
    return share(share(value, 10_000, units), quantity, 10_000);
  }

  evaluate(moves = this.moves) {
    const stock = Array.from({ length: this.products }, () => ({ quantity: 0, value: 0, places: [0, 0] }));
    const values = new Map();
    const ordered = moves
      .filter((move) => !move.addedTo)
      .toSorted((a, b) => a.day - b.day)
      .flatMap((move) => [move, ...moves.filter((other) => other.addedTo === move)]);
    for (const move of ordered) {
      const held = stock[move.product];
      if ((held.places[move.place] += move.quantity) < 0) return null;
      values.set(move, valueOf(move, held, values));
      held.quantity += move.quantity;
      held.value += values.get(move);
    }
    return { stock, values };
  }
}

/** `amount` × `part` / `whole`, rounded half up. */
const share = (amount, part, whole) =>
  Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));

function valueOf({ quantity, paid, madeOf = [], undoes, before = 0, fallback }, held, values) {
  if (paid !== undefined) return madeOf.reduce((total, part) => total - values.get(part), paid);
  if (fallback !== undefined)
    return held.quantity > 0 ? share(held.value, quantity, held.quantity) : fallback;
  if (!undoes) return 0 - share(held.value, -quantity, held.quantity);
  if (quantity < 0)
    return 0 - (-quantity === held.quantity ? held.value : Math.min(values.get(undoes), held.value));
  const upTo = (units) => share(-values.get(undoes), units, -undoes.quantity);
  return upTo(before + quantity) - upTo(before);
}
