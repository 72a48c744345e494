import type { Document } from 'mongodb';

type Values = Document;

/** An update whose result is easily worked out here: it sets or adds to whole top-level fields. */
export interface PlainUpdate {
  $set?: Values;
  $inc?: Values;
  $setOnInsert?: Values;
}

const PLAIN_OPERATORS = ['$set', '$inc', '$setOnInsert'];

export const fieldsOf = (update: Document): string[] =>
  Object.values(update).flatMap((values: Values) => Object.keys(values));

export function isPlain(update: Document): update is PlainUpdate {
  return (
    Object.keys(update).every((operator) => PLAIN_OPERATORS.includes(operator)) &&
    !fieldsOf(update).some((name) => name.includes('.'))
  );
}

function add(one: unknown, other: unknown): unknown {
  if (typeof one === 'number' && typeof other === 'number') return one + other;
  return one === undefined ? other : BigInt(one as bigint | number) + BigInt(other as bigint | number);
}

const addedTo = (base: Values, increments: Values): Values =>
  Object.fromEntries(Object.entries(increments).map(([name, by]) => [name, add(base[name], by)]));

/** The record, which exists, after the update. */
export function applyUpdate(record: Document, { $set, $inc = {} }: PlainUpdate): Document {
  return { ...record, ...$set, ...addedTo(record, $inc) };
}

const shapeOf = ({ $set = {}, $inc = {}, $setOnInsert = {} }: PlainUpdate): string =>
  [$set, $inc, $setOnInsert].map((values) => Object.keys(values).join()).join('|');

/** One update that does the work of both, or null unless they treat the same fields in the same way. */
export function mergeUpdates(first: PlainUpdate, second: PlainUpdate): PlainUpdate | null {
  if (shapeOf(first) !== shapeOf(second)) return null;
  return {
    ...first,
    ...(second.$set && { $set: second.$set }),
    ...(first.$inc && second.$inc && { $inc: addedTo(first.$inc, second.$inc) }),
  };
}
