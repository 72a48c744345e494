import { MONEY_ACCOUNT_KIND_NAMES, type MoneyAccountChoice, type MoneyAccountKind } from '@ta/contracts';
import type { CurrencyCode } from '@ta/domain';
import { defineModel, field, invalidField, type Reader, type RecordOf } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';

export const MoneyAccounts = defineModel(
  'moneyAccounts',
  {
    kind: field.text<MoneyAccountKind>(),
    name: field.text(),
    code: field.text(),
    currency: field.text<CurrencyCode>(),
    iban: field.nullable(field.text()),
    isDefault: field.flag(),
    isArchived: field.flag(),
  },
  [[{ code: 1 }, { unique: true }]],
);

export type MoneyAccountRecord = RecordOf<typeof MoneyAccounts>;

export const MAIN_ACCOUNT_OF: Record<MoneyAccountKind, string> = {
  cash: ACCOUNT.cash,
  bank: ACCOUNT.bank,
  pos: ACCOUNT.cardSlips,
};

export const getMoneyAccount = (reader: Reader, id: string): Promise<MoneyAccountRecord> =>
  reader.db(MoneyAccounts).get(id, 'Kasa ya da banka hesabı');

export async function defaultAccountOf(reader: Reader, kind: MoneyAccountKind): Promise<MoneyAccountRecord> {
  const account = await reader.db(MoneyAccounts).findOne({ kind, isDefault: true });
  if (!account) throw new Error(`The company has no default ${kind} account`);
  return account;
}

export interface AccountNeeds {
  kind?: MoneyAccountKind;
  /** The money's. A lira account takes any, since the bank or the till exchanges it. */
  currency?: CurrencyCode;
}

/** Why an account cannot take some money, if it cannot. */
export function faultOf(account: MoneyAccountRecord, { kind, currency }: AccountNeeds): string | null {
  if (account.isArchived) return `${account.name} arşivde; başka bir hesap seçin`;
  if (kind && kind !== account.kind)
    return `Bu işlem için ${MONEY_ACCOUNT_KIND_NAMES[kind]} türünde bir hesap seçin`;
  if (currency && currency !== account.currency && account.currency !== 'TRY') {
    return `${account.name} ${account.currency} hesabıdır; ${currency} işleminde kullanılamaz`;
  }
  return null;
}

/** The account that a user chose in the field `path`. */
export async function chosenAccount(
  reader: Reader,
  id: string,
  needs: AccountNeeds = {},
  path = 'accountId',
): Promise<MoneyAccountRecord> {
  const account = await getMoneyAccount(reader, id);
  const fault = faultOf(account, needs);
  if (fault) throw invalidField(path, fault);
  return account;
}

export function presentChoice({
  _id: id,
  kind,
  name,
  currency,
  isDefault,
}: MoneyAccountRecord): MoneyAccountChoice {
  return { id, kind, name, currency, isDefault };
}
