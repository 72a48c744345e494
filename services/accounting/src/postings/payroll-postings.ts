import { PayrollAccrued, StaffPaid, type EventData } from '@ta/contracts';
import { formatMonth, money } from '@ta/domain';
import { on, type Subscription } from '@ta/service-kit';
import type { Draft, DraftLine } from '../ledger/draft';
import { swapSides } from '../ledger/draft-lines';
import { postEntry } from '../ledger/post-entry';
import { defaultAccountOf, getMoneyAccount } from '../money-accounts/money-account.model';

export const PAYROLL_ACCOUNT = {
  advances: '196',
  wages: '335',
  taxes: '360',
  premiums: '361',
  bes: '369',
} as const;

const credit = (account: string, amount: string, description?: string): DraftLine => ({
  account,
  amount: -money.parse(amount),
  description,
});

/** The entry, or its mirror image for an event that takes it back. */
function asAnnounced(draft: Omit<Draft, 'partyId'>): Draft {
  if (!draft.source.cancellation) return { ...draft, partyId: null };
  const description = `${draft.description} iptali`;
  return { ...draft, partyId: null, kind: 'reversal', description, lines: swapSides(draft.lines) };
}

function accrualEntry({ source, date, costs, ...owed }: EventData<typeof PayrollAccrued>): Draft {
  const month = formatMonth(date);
  return asAnnounced({
    kind: 'payroll',
    date,
    source,
    description: `${month} ücret tahakkuku`,
    lines: [
      ...costs.map(({ account, amount }) => ({ account, amount: money.parse(amount) })),
      credit(PAYROLL_ACCOUNT.wages, owed.payable, `${month} net ücretleri`),
      credit(PAYROLL_ACCOUNT.taxes, owed.incomeTax, `${month} ücret gelir vergisi`),
      credit(PAYROLL_ACCOUNT.taxes, owed.stampTax, `${month} ücret damga vergisi`),
      credit(PAYROLL_ACCOUNT.premiums, owed.premiums, `${month} SGK ve işsizlik primleri`),
      credit(PAYROLL_ACCOUNT.bes, owed.bes, `${month} BES kesintileri`),
      credit(PAYROLL_ACCOUNT.advances, owed.advances, `${month} avans kesintileri`),
    ],
  });
}

function paymentEntry({ source, date, amount }: EventData<typeof StaffPaid>, moneyAccount: string): Draft {
  const isAdvance = source.type === 'staff-advance';
  return asAnnounced({
    kind: isAdvance ? 'staff-advance' : 'wage-payment',
    date,
    source,
    description: isAdvance ? 'Personel avansı' : `${formatMonth(source.id)} ücret ödemesi`,
    lines: [
      { account: isAdvance ? PAYROLL_ACCOUNT.advances : PAYROLL_ACCOUNT.wages, amount: money.parse(amount) },
      credit(moneyAccount, amount),
    ],
  });
}

export const payrollSubscriptions: Subscription[] = [
  on(PayrollAccrued, async (tx, accrued, { producer, seq }) => {
    await postEntry(tx, accrualEntry(accrued), { producer, seq });
  }),
  on(StaffPaid, async (tx, paid, { producer, seq }) => {
    const { code } = await (paid.accountId
      ? getMoneyAccount(tx, paid.accountId)
      : defaultAccountOf(tx, paid.method));
    await postEntry(tx, paymentEntry(paid, code), { producer, seq });
  }),
];
