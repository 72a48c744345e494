import { conflict, type Transaction } from '@ta/service-kit';
import { Accounts, accountIdOf, getAccount, type AccountRecord } from './account.model';
import { PARTY_ACCOUNTS, under } from './codes';

/** The digits of each level below a main account: 102.01, then 102.01.001. Fixed widths make a prefix mean "below". */
const LEVEL_DIGITS = [2, 3];

/** Opens an account below another, with the next free number unless one is given. The caller audits it. */
export async function addSubAccount(
  tx: Transaction,
  parentCode: string,
  name: string,
  number?: number,
): Promise<AccountRecord> {
  const parent = await getAccount(tx, parentCode);
  const digits = LEVEL_DIGITS[parent.code.split('.').length - 1];
  const refuse = (detail: string): Error => conflict('account/no-sub-accounts', detail, 'parent');
  if (!parent.isPostable) throw refuse('Alt hesap, üç haneli bir ana hesabın altına açılır');
  if (!digits) throw refuse('Ana hesabın altında en fazla iki kademe açılabilir');
  if (PARTY_ACCOUNTS.includes(parent.code)) {
    throw refuse(`${parent.code} hesabının ayrıntısı carilerdir; alt hesap yerine cari kartı açın`);
  }

  const taken = new Set((await tx.db(Accounts).find({ code: under(parent.code) })).map(({ code }) => code));
  const codeOf = (each: number): string => `${parent.code}.${String(each).padStart(digits, '0')}`;
  let chosen = number ?? 1;
  while (number === undefined && taken.has(codeOf(chosen))) chosen++;
  const code = codeOf(chosen);
  if (chosen >= 10 ** digits) {
    const detail = `${parent.code} altındaki hesapların numarası en fazla ${10 ** digits - 1} olabilir`;
    throw conflict('account/number-too-large', detail, 'number');
  }
  if (taken.has(code)) throw conflict('account/duplicate', `${code} kodlu bir hesap zaten var`, 'number');

  const account = { _id: accountIdOf(tx, code), code, name, normalSide: parent.normalSide, isPostable: true };
  await tx.db(Accounts).insert(account);
  return account;
}

export async function renameSubAccount(tx: Transaction, code: string, name: string): Promise<void> {
  await tx.db(Accounts).update({ code }, { $set: { name } });
}
