import { abs, sum, type Money } from './decimal';

/**
 * Splits an amount by non-negative weights so that the parts add up exactly.
 * Leftover kuruş go to the largest fractions, and ties to the earlier part.
 */
export function share(amount: Money, weights: readonly bigint[]): Money[] {
  if (amount === 0n) return weights.map(() => 0n);
  const totalWeight = sum(weights);
  if (totalWeight === 0n || weights.some((weight) => weight < 0n)) {
    throw new RangeError('Sharing needs non-negative weights, at least one of them positive');
  }

  const parts = weights.map((weight) => ({
    value: (abs(amount) * weight) / totalWeight,
    fraction: (abs(amount) * weight) % totalWeight,
  }));
  const leftover = Number(abs(amount) - sum(parts.map((part) => part.value)));
  // The sort is stable, which is what gives a tie to the earlier part.
  const byFraction = parts.toSorted((a, b) => Number(b.fraction - a.fraction));
  for (const part of byFraction.slice(0, leftover)) part.value += 1n;

  return parts.map((part) => (amount < 0n ? -part.value : part.value));
}
