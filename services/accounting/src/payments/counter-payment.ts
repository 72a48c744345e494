import type { CounterPayment } from '@ta/contracts';
import { money, type CurrencyCode } from '@ta/domain';
import type { Reader, Transaction } from '@ta/service-kit';
import type { Cause } from '../ledger/draft';
import {
  defaultAccountOf,
  faultOf,
  MoneyAccounts,
  type MoneyAccountRecord,
} from '../money-accounts/money-account.model';
import type { OpenItemRecord } from '../open-items/open-item.model';
import { liraShareOf } from '../open-items/settle';
import { postToChoices } from './allocate-payment';
import { addPayment } from './record-payment';

/** Records the money that changed hands as a document was issued, at the document's own rate. */
export async function postCounterPayment(
  tx: Transaction,
  item: OpenItemRecord,
  { partyName, ...paid }: CounterPayment & { partyName: string },
  cause: Cause,
): Promise<void> {
  const { partyId, date, side, source, currency, foreign } = item;
  const amount = money.parse(foreign ? paid.amount : paid.inLira);
  const lira = liraShareOf(item, amount);
  if (lira === 0n) return;
  const payment = await addPayment(tx, {
    direction: side === 'debit' ? 'in' : 'out',
    partyId,
    partyName,
    date,
    amount: lira,
    foreign: foreign && { currency, amount, rate: foreign.rate },
    method: paid.method,
    accountId: (await accountFor(tx, paid, currency))._id,
    chequeId: null,
    note: `${source.number} ile birlikte`,
  });
  // It is never more than the document, so no excess has to be placed by the party's roles.
  await postToChoices(tx, payment, { roles: [], choices: [{ item, amount }], cause });
}

/** Sales checks the account unless accounting is down. An event cannot be refused, so the default stands in for a bad one. */
async function accountFor(
  reader: Reader,
  { method: kind, accountId }: CounterPayment,
  currency: CurrencyCode,
): Promise<MoneyAccountRecord> {
  const chosen = accountId ? await reader.db(MoneyAccounts).findById(accountId) : null;
  return chosen && !faultOf(chosen, { kind, currency }) ? chosen : defaultAccountOf(reader, kind);
}
