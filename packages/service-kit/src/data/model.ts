import { money, type FixedScale } from '@ta/domain';
import type { IndexDescription } from 'mongodb';
import { Schema } from 'mongoose';

/** A mongoose field definition that remembers its TypeScript type. */
export interface Field<T> {
  readonly definition: object;
  readonly valueType?: T;
}

type Fields = Record<string, Field<unknown>>;
type ValuesOf<F extends Fields> = { [K in keyof F]: F[K] extends Field<infer T> ? T : never };

const SCHEMA_OPTIONS = {
  strict: 'throw',
  strictQuery: 'throw',
  versionKey: false,
  minimize: false,
  id: false,
} as const;

function definitionsOf(fields: Fields): Record<string, object> {
  return Object.fromEntries(Object.entries(fields).map(([name, { definition }]) => [name, definition]));
}

export const field = {
  text: <T extends string = string>(): Field<T> => ({ definition: { type: String } }),
  integer: (): Field<number> => ({ definition: { type: Number } }),
  flag: (): Field<boolean> => ({ definition: { type: Boolean } }),
  moment: (): Field<Date> => ({ definition: { type: Date } }),
  /** Money, quantities, prices and rates: a 64-bit integer at a fixed scale, by which an archive writes it out. */
  scaled: (scale: FixedScale = money): Field<bigint> => ({ definition: { type: BigInt, scale } }),
  /** Stored as given; for values that a contract's schema already describes. */
  json: <T>(): Field<T> => ({ definition: { type: Schema.Types.Mixed } }),
  nullable: <T>(inner: Field<T>): Field<T | null> => inner,
  list: <T>(item: Field<T>): Field<T[]> => ({ definition: { type: [item.definition] } }),
  object: <F extends Fields>(fields: F): Field<ValuesOf<F>> => ({
    definition: { type: new Schema(definitionsOf(fields), { ...SCHEMA_OPTIONS, _id: false }) },
  }),
};

type IndexKeys = Record<string, 1 | -1>;
export type Index = [keys: IndexKeys, options?: Omit<IndexDescription, 'key'>];

export interface Model<T> {
  readonly indexes: readonly Index[];
  readonly collection: string;
  readonly perCompany: boolean;
  readonly schema: Schema;
  /** Holds nothing but figures that are worked out from another model. */
  readonly isDerived?: boolean;
  readonly recordType?: T;
}

export type RecordOf<M> = M extends Model<infer T> ? T : never;

function buildModel<T>(collection: string, perCompany: boolean, fields: Fields, indexes: Index[]): Model<T> {
  const schema = new Schema(
    { _id: String, ...definitionsOf(fields) },
    { ...SCHEMA_OPTIONS, collection, autoIndex: false, autoCreate: false },
  );
  return { collection, perCompany, schema, indexes };
}

/** A collection whose records belong to one company each. Every index starts with the company, except an expiry and those for `acrossCompanies`. */
export function defineModel<F extends Fields>(
  collection: string,
  fields: F,
  indexes: Index[] = [],
  indexesAcrossCompanies: Index[] = [],
): Model<{ _id: string } & ValuesOf<F>> {
  const scoped = indexes.map(([keys, options]): Index =>
    options?.expireAfterSeconds === undefined ? [{ companyId: 1, ...keys }, options] : [keys, options],
  );
  return buildModel(collection, true, { companyId: field.text(), ...fields }, [
    ...scoped,
    ...indexesAcrossCompanies,
  ]);
}

/** A collection that belongs to no one company, such as logins. */
export function defineGlobalModel<F extends Fields>(
  collection: string,
  fields: F,
  indexes: Index[] = [],
): Model<{ _id: string } & ValuesOf<F>> {
  return buildModel(collection, false, fields, indexes);
}
