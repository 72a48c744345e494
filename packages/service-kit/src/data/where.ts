import type { Document } from 'mongodb';

type Scalar = string | number | boolean;

/** Top-level fields, each equal to a value or to one of several. Simple enough to answer from memory. */
export type Where<T> = { [K in keyof T]?: T[K] extends Scalar ? T[K] | readonly T[K][] : never };

export type AnyWhere = Record<string, unknown>;

const optionsOf = (wanted: unknown): unknown[] => (Array.isArray(wanted) ? wanted : [wanted]);

export const matches = (record: Document, where: AnyWhere): boolean =>
  Object.entries(where).every(([name, wanted]) => optionsOf(wanted).includes(record[name]));

/** Whether every record that `narrow` matches is among those that `wide` does. */
export const covers = (wide: AnyWhere, narrow: AnyWhere): boolean =>
  Object.entries(wide).every(
    ([name, wanted]) =>
      name in narrow && optionsOf(narrow[name]).every((value) => optionsOf(wanted).includes(value)),
  );

export const filterOf = (where: AnyWhere): Document =>
  Object.fromEntries(
    Object.entries(where).map(([name, wanted]) => [name, Array.isArray(wanted) ? { $in: wanted } : wanted]),
  );
