import type { Account } from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf, type Transaction } from '@ta/service-kit';
import { underAny } from './codes';
import { TEKDUZEN } from './tekduzen';

export const Accounts = defineModel(
  'accounts',
  {
    code: field.text(),
    name: field.text(),
    normalSide: field.text<Account['normalSide']>(),
    isPostable: field.flag(),
  },
  [[{ code: 1 }, { unique: true }]],
);

export type AccountRecord = RecordOf<typeof Accounts>;

export const accountIdOf = ({ companyId }: Reader, code: string): string => `${companyId}:${code}`;

export function setUpChart(tx: Transaction): Promise<void> {
  return tx
    .db(Accounts)
    .insert(...TEKDUZEN.map((account) => ({ _id: accountIdOf(tx, account.code), ...account })));
}

/** Named one by one in a filter, their lines come from the index already in order. */
export async function postableUnder(reader: Reader, ...codes: string[]): Promise<string[]> {
  return (await reader.db(Accounts).find({ code: underAny(codes), isPostable: true })).map(
    ({ code }) => code,
  );
}

export function getAccount(reader: Reader, code: string): Promise<AccountRecord> {
  return reader.db(Accounts).get(accountIdOf(reader, code), 'Hesap');
}

export async function accountsByCode(reader: Reader, codes: string[]): Promise<Map<string, AccountRecord>> {
  const found = await reader.db(Accounts).mapByIds(codes.map((code) => accountIdOf(reader, code)));
  return new Map([...found.values()].map((account) => [account.code, account]));
}
