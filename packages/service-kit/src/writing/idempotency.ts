import { Refusal } from '@ta/contracts';
import type { Reader, Transaction } from '../context';
import { defineModel, field } from '../data/model';

const KEPT_FOR_SECONDS = 30 * 24 * 60 * 60;

export const IdempotencyRecords = defineModel(
  'idempotency',
  { fingerprint: field.text(), reply: field.text(), at: field.moment() },
  [[{ at: 1 }, { expireAfterSeconds: KEPT_FOR_SECONDS }]],
);

export interface IdempotencyKey {
  /** The client's key, made unique by company and user. */
  id: string;
  /** A digest of the route and its input. */
  fingerprint: string;
}

export async function recall(reader: Reader, key: IdempotencyKey): Promise<{ reply: unknown } | null> {
  const record = await reader.db(IdempotencyRecords).findById(key.id);
  if (!record) return null;
  if (record.fingerprint !== key.fingerprint) {
    throw new Refusal(
      422,
      'request/key-reused',
      'Bu işlem daha önce farklı bilgilerle kaydedilmiş. Yeniden göndermeden önce kaydı listeden kontrol edin.',
    );
  }
  return { reply: JSON.parse(record.reply) };
}

export function remember(tx: Transaction, key: IdempotencyKey, reply: unknown): Promise<void> {
  return tx
    .db(IdempotencyRecords)
    .insert({ _id: key.id, fingerprint: key.fingerprint, reply: JSON.stringify(reply ?? null), at: tx.now });
}
