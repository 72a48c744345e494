import { addDays, daysBetween, monthOf, searchWords, sortKey } from '@ta/domain';
import { today, type Shop } from '../support/shop';
import { PATTERN, type Pattern, type Records } from './pattern';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
/** A document's number, an entry's, then a month, a day, or a day with a place in the journal or the stock ledger. */
const NUMBERS_AND_DATES = /[A-Z]{3}\d{13}|\d{4}-\d{6}|\d{4}-\d\d(?:-\d\d(?::\d{12}|:\d{9}(?=:))?)?/;

/** The day on which an open item closes. */
const NOT_YET = '9999-12-31';

const TODAY = today();

type Swap = (token: string) => string;

const padded = (number: number, digits: number) => String(number).padStart(digits, '0');
const shortOf = (number: string) => String(Number(number.slice(7)));

function remembering<T>(work: (key: string) => T) {
  const known = new Map<string, T>();
  return (key: string) => known.get(key) ?? known.set(key, work(key)).get(key);
}

const sortKeyOf = remembering(sortKey);
const wordsIn = remembering(searchWords);
const wordsOf = (name: string, ...numbers: string[]) => [
  ...new Set([...wordsIn(name), ...numbers.flatMap((number) => number?.toLowerCase().split('-') ?? [])]),
];

const lateValueOf = (value = 0n, date: string) => ({ lateValue: value * BigInt(Number(date.slice(8)) - 1) });

/** What the product works out from the fields that a copy changes. */
const KEYS = {
  'sales.documents': ({ party, partyId, number, supplierNumber }) => ({
    sortParty: sortKeyOf(party.name),
    supplierKey: supplierNumber && `${partyId}:${supplierNumber.toLowerCase()}`,
    words: wordsOf(party.name, number, supplierNumber, shortOf(number)),
  }),
  'accounting.entries': ({ description, source, number }) => ({
    year: Number(number.slice(0, 4)),
    sequence: Number(number.slice(5)),
    words: wordsOf(description, source.number, number, String(Number(number.slice(5)))),
  }),
  'accounting.payments': ({ number, partyName }) => ({ words: wordsOf(partyName, number) }),
  'bi.reportFacts': ({ stockValue, date }) => lateValueOf(stockValue, date),
  'bi.reportProductTotals': ({ stockValue, period }) => lateValueOf(stockValue, period),
  'admin.auditEntries': ({ _id, recordId, actorName, summary }) => ({
    _id: `${_id}:${recordId}`,
    words: searchWords(actorName, summary),
  }),
};

/** Gives a function that copies a value with its tokens swapped, or null if it has none and can be shared. */
function compile(value, tokens: RegExp): ((swap: Swap) => unknown) | null {
  if (typeof value === 'string') {
    const parts = value.split(tokens);
    if (parts.length === 1) return null;
    if (parts[1] === value) return (swap) => swap(parts[1]);
    return (swap) => parts.map((part, index) => (index % 2 ? swap(part) : part)).join('');
  }
  if (value instanceof Date) return (swap) => new Date(`${swap(TODAY)}T09:00:00Z`);
  if (typeof value !== 'object' || value === null) return null;
  const fields = Object.entries(value)
    .map(([name, inner]) => ({ name, make: compile(inner, tokens) }))
    .filter(({ make }) => make);
  if (fields.length === 0) return null;
  return (swap) => {
    const copy = Array.isArray(value) ? [...value] : { ...value };
    for (const { name, make } of fields) copy[name] = make(swap);
    return copy;
  };
}

let idCount = 0;

function idOn(date: string) {
  const time = Date.parse(date).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7000-8000-${padded(idCount++, 12)}`;
}

/**
 * Gives the way to repeat a pattern on another day, for other customers and products, with new ids and the next
 * numbers. `lastNumbers` holds the last one of each series, such as `SAT2026` or `journal-2026`, and is kept up.
 */
export function roundCopier(shop: Shop, pattern: Pattern, lastNumbers: Map<string, number>) {
  const cast = [shop.customers.slice(0, PATTERN.customers), shop.products.slice(0, PATTERN.products)];
  const names = cast.flat().flatMap(({ name, code }) => [name, code]);
  const tokens = new RegExp(`(${UUID.source}|${NUMBERS_AND_DATES.source}|(?:${names.join('|')})(?!\\w))`);
  const stored = JSON.stringify(pattern.before, (_, value) => (typeof value === 'bigint' ? 0 : value));
  const lasting = new Set(stored.match(new RegExp(UUID, 'g')));
  const [unpaid, paid] = [pattern.unpaid, pattern.paid].map((records) =>
    Object.entries(records).map(([name, all]) => [name, compile(all, tokens)] as const),
  );
  for (const { accountId } of pattern.paid['accounting.payments']) lasting.add(accountId as string);

  const take = (series: string) => lastNumbers.set(series, (lastNumbers.get(series) ?? 0) + 1).get(series);

  return (round: number, date: string, isPaid: boolean): Records => {
    const records = isPaid ? pattern.paid : pattern.unpaid;
    const shifted = remembering((day) => addDays(day, daysBetween(pattern.date, date)));
    const paidOn = addDays(pattern.date, PATTERN.paidAfter);
    const swaps = new Map([
      [NOT_YET, NOT_YET],
      [TODAY, date],
      [monthOf(TODAY), monthOf(date)],
      [monthOf(pattern.date), monthOf(date)],
      [monthOf(paidOn), monthOf(shifted(paidOn))],
    ]);
    [shop.customers, shop.products].forEach((all, kind) =>
      cast[kind].forEach((actor, index) => {
        const other = all[(round * cast[kind].length + index) % all.length];
        for (const key of ['id', 'name', 'code']) swaps.set(actor[key], other[key]);
      }),
    );
    const numbered = [...records['sales.documents'], ...records['accounting.payments']];
    for (const record of numbered as Record<string, string>[]) {
      for (const number of [record.number, record.supplierNumber ?? []].flat()) {
        const series = number.slice(0, 3) + shifted(record.date).slice(0, 4);
        swaps.set(number, series + padded(take(series), 9));
      }
    }
    for (const entry of records['accounting.entries'] as Record<string, string>[]) {
      const day = shifted(entry.date);
      const sequence = take(`journal-${day.slice(0, 4)}`);
      swaps.set(entry.number, `${day.slice(0, 4)}-${padded(sequence, 6)}`);
      swaps.set(entry.position.slice(0, 20), `${day}:${padded(sequence, 9)}`);
    }

    function replacementOf(token: string) {
      if (UUID.test(token)) return lasting.has(token) ? token : idOn(date);
      if (token.length === 10) return shifted(token);
      return `${date}:${padded((round + 1) * PATTERN.sales + Number(token.slice(11)), 12)}`;
    }
    const swap: Swap = (token) => swaps.get(token) ?? swaps.set(token, replacementOf(token)).get(token);
    return Object.fromEntries(
      (isPaid ? paid : unpaid).map(([name, copy]) => [
        name,
        ((copy?.(swap) ?? []) as Records[string]).map((record) =>
          Object.assign(record, KEYS[name]?.(record)),
        ),
      ]),
    );
  };
}
