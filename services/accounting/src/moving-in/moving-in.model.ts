import { NO_MOVING_DATE, type OpeningItem, type OpeningItemKind } from '@ta/contracts';
import {
  unitPrice,
  formatDate,
  formatMonth,
  money,
  monthOf,
  type BusinessDate,
  type CurrencyCode,
} from '@ta/domain';
import { conflict, defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { readLock } from '../periods/period-lock.model';

/** One per company, from when it chooses its date. */
export const MovingIns = defineModel('movingIns', {
  date: field.text(),
  /** Every account of the imported file, posted or not. The entry has the same id, if there was anything to post. */
  trialBalance: field.nullable(
    field.object({
      id: field.text(),
      lines: field.list(field.object({ account: field.text(), amount: field.scaled() })),
    }),
  ),
});

const debtFields = {
  account: field.text(),
  dueDate: field.text(),
  currency: field.text<CurrencyCode>(),
  amount: field.scaled(),
  lira: field.scaled(),
  rate: field.scaled(unitPrice),
};

/** What the files say now. What they said before is in the journal, with its reversal. */
export const OpeningItems = defineModel(
  'openingItems',
  {
    kind: field.text<OpeningItemKind>(),
    /** What makes a row of a later file the same row. */
    key: field.text(),
    partyId: field.text(),
    partyName: field.text(),
    number: field.nullable(field.text()),
    issuedOn: field.nullable(field.text()),
    ...debtFields,
    /** A cheque's, or a note's, own record and the account that it stands in. */
    paper: field.nullable(field.object({ id: field.text(), account: field.text() })),
    /** The entry that stands for it. */
    posted: field.nullable(field.object({ entryId: field.text(), ...debtFields })),
    sortName: field.text(),
    words: field.list(field.text()),
  },
  [
    [{ key: 1 }, { unique: true }],
    [{ partyId: 1 }],
    [{ kind: 1, sortName: 1, _id: 1 }],
    [{ sortName: 1, _id: 1 }],
  ],
);

export type MovingInRecord = RecordOf<typeof MovingIns>;
export type OpeningItemRecord = RecordOf<typeof OpeningItems>;

export async function isLocked(reader: Reader, date: BusinessDate): Promise<boolean> {
  const { through } = await readLock(reader);
  return through !== null && monthOf(date) <= through;
}

/** Refuses unless opening balances can be posted, or corrected, on their day. */
export async function openMovingIn(reader: Reader): Promise<MovingInRecord> {
  const movingIn = await reader.db(MovingIns).findById(reader.companyId);
  if (!movingIn) throw conflict('moving-in/no-date', NO_MOVING_DATE);
  const { date } = movingIn;
  if (await isLocked(reader, date)) {
    const detail = `Devir tarihi ${formatDate(date)}; ${formatMonth(monthOf(date))} kilitli olduğu için açılış bakiyeleri değiştirilemez. Ay sonu ekranından ayı yeniden açın.`;
    throw conflict('period/locked', detail);
  }
  return movingIn;
}

export function presentOpeningItem(item: OpeningItemRecord): OpeningItem {
  const { _id: id, kind, partyId, partyName, number, dueDate, currency } = item;
  const [amount, lira] = [money.format(item.amount), money.format(item.lira)];
  const account = item.paper?.account ?? item.account;
  return { id, kind, partyId, partyName, account, number, dueDate, currency, amount, lira };
}
