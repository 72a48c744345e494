import { fold, type BusinessDate, type Money } from '@ta/domain';

export interface Movement {
  date: BusinessDate;
  amount: Money;
  balance: Money | null;
  description: string;
  reference: string | null;
}

type Key = (movement: Movement) => string | null;

/** Spaces and leading zeros differ between a CSV file and the same table in Excel. */
const plain = (text: string): string => fold(text).replace(/\s+/g, '').replace(/^0+/, '');

const wording = ({ description, reference }: Movement): string =>
  `${plain(description)}|${plain(reference ?? '')}`;
const balance: Key = (movement) => (movement.balance === null ? null : String(movement.balance));

/**
 * The movements of a file, which is in date order, that the account does not have yet. A known line answers for
 * at most one of them, of its own day and amount, so two equal payments on one day both stay.
 * For some days of a longer file, `edges` are that file's first and last.
 */
export function findNew<T extends Movement>(
  file: readonly T[],
  layout: string,
  known: readonly (Movement & { layout: string })[],
  edges = [file[0]?.date, file.at(-1)?.date],
): T[] {
  const unpaired = new Set<Movement>([...file, ...known]);
  function pairBy(candidates: readonly Movement[], keyOf: Key): void {
    const fullKey: Key = (movement) => {
      const key = unpaired.has(movement) ? keyOf(movement) : null;
      return key === null ? null : `${movement.date}|${movement.amount}|${key}`;
    };
    const waiting = Map.groupBy(candidates, fullKey);
    waiting.delete(null);
    if (waiting.size === 0) return;
    for (const movement of file) {
      const twin = waiting.get(fullKey(movement))?.pop();
      if (twin) for (const paired of [movement, twin]) unpaired.delete(paired);
    }
  }

  const alike = known.filter((line) => line.layout === layout);
  const others = known.filter((line) => line.layout !== layout);
  // A file may begin or end in the middle of a day, and there only the balance tells equal payments apart.
  const isWholeDay = (movement: Movement): boolean => !edges.includes(movement.date);

  pairBy(alike, (movement) => `${wording(movement)}|${balance(movement) ?? ''}`);
  pairBy(alike, (movement) => (isWholeDay(movement) ? wording(movement) : null));
  // The bank reworded it.
  pairBy(alike, (movement) =>
    movement.reference ? `${plain(movement.reference)}|${balance(movement) ?? ''}` : balance(movement),
  );
  // Another format words everything differently.
  pairBy(others, balance);
  pairBy(others, () => '');
  return file.filter((movement) => unpaired.has(movement));
}
