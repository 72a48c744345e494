import type { Mark, Permission, Person, PersonKey, PersonKind, Retention } from '@ta/contracts';
import type { Context, Transaction } from '../context';
import type { Model } from '../data/model';

export type StoredRecord = { _id: string } & Record<string, unknown>;

/** How one model departs from the default, which is to be archived and to have people taken out of it. */
export interface DataRule<T = StoredRecord> {
  /** Which records of a global model are this company's. Without it none are. */
  scope?(ctx: Context): Promise<object> | object;
  /** False for what is rebuilt from other records or is mere bookkeeping; or a filter that narrows it. */
  archived?: false | ((ctx: Context) => object);
  /** Left out of an archive, as any field named like a secret is. */
  omit?: readonly (keyof T & string)[];
  /** The file that a record holds, where that is not a `base64` field. */
  file?(record: T): { name: string; base64: string };
  /** Why a record must stay as it is, or null. Overrides the service's `retention`. */
  retention?(record: T): Retention | null;
  /** The only fields that anonymising may change: on a card, so that a namesake's own details stay. */
  erasable?: readonly (keyof T & string)[];
  /** Deletes a record, for content that cannot be searched: one of the person's own, or any that mentions them. */
  deleted?: 'if-theirs' | 'if-mentioned';
}

export const dataRule = <T>(model: Model<T>, rule: DataRule<T>): [Model<unknown>, DataRule] => [
  model,
  rule as DataRule,
];

/** A record that names someone. An organisation is no data subject, but may share a name or a phone with one. */
export interface Card extends Omit<Person, 'kind'> {
  kind: PersonKind | 'organisation';
  marks: Partial<Record<Mark['type'], string | null>>;
}

/** What a service says about its data. A model that it does not mention gets the defaults. */
export interface DataPolicy {
  /** Without it, a caller gets nothing of this service in an archive and cannot reach its people. */
  needs?: Permission;
  /** Has anonymising leave this service's own models alone, new ones included, unless a rule says otherwise. */
  retention?: Retention;
  rules?: [Model<unknown>, DataRule][];
  cards?(ctx: Context): AsyncIterable<Card>;
  /** Anonymises a card of this service; it is also called for the others' kinds. */
  clearCard?(tx: Transaction, person: PersonKey, alias: string): Promise<void>;
  /** Turkish sentences that say what to settle before a person can be anonymised. */
  obstacles?(ctx: Context, person: PersonKey): Promise<(string | false)[]>;
  /** The ids of a person's records whose children do not carry the person's own id, as a ticket's messages do not. */
  belongings?(ctx: Context, person: PersonKey): Promise<string[]>;
}
