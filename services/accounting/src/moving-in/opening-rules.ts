import type { OpeningDetail, OpeningItemKind } from '@ta/contracts';
import {
  abs,
  sumBy,
  toLira,
  type BusinessDate,
  type CurrencyCode,
  type Money,
  type UnitPrice,
} from '@ta/domain';
import { ACCOUNT, mainAccountOf, PARTY_ACCOUNTS, STOCK_ACCOUNTS } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';
import { netByAccount } from '../ledger/draft-lines';

const DETAILED: Record<OpeningDetail, string[]> = {
  parties: PARTY_ACCOUNTS,
  cheques: [ACCOUNT.cheque, ACCOUNT.chequesIssued, ACCOUNT.notesReceivable, ACCOUNT.notesPayable],
  stock: STOCK_ACCOUNTS,
  money: [ACCOUNT.cash, ACCOUNT.bank, ACCOUNT.cardSlips],
};

export const detailOf = (code: string): OpeningDetail | null =>
  (Object.keys(DETAILED) as OpeningDetail[]).find((detail) =>
    DETAILED[detail].includes(mainAccountOf(code)),
  ) ?? null;

/**
 * Every detail is posted against capital. So where the trial balance has an account that is kept in detail, it posts
 * to capital instead, and the two cancel there in whichever order they come.
 */
export const trialBalanceLines = (stated: DraftLine[]): DraftLine[] =>
  netByAccount(
    stated.map(({ account, amount }) => ({ account: detailOf(account) ? ACCOUNT.capital : account, amount })),
  );

/** What a party owed on the day, or was owed. Debit positive. */
export interface Debt {
  account: string;
  dueDate: BusinessDate;
  currency: CurrencyCode;
  amount: Money;
  lira: Money;
  rate: UnitPrice;
}

type Stated = Debt & { kind: OpeningItemKind };

/** The balance on the invoice's own account, or else the party's net; in its own currency, or else in lira. */
function balanceIncluding({ account, currency }: Stated, balances: readonly Stated[]): Stated | undefined {
  const among = (some: readonly Stated[]): Stated | undefined =>
    some.find((each) => each.currency === currency) ?? some.find((each) => each.currency === 'TRY');
  return among(balances.filter((each) => each.account === account)) ?? among(balances);
}

/** What one of a party's rows puts in the books. A balance already includes open invoices, so it posts only what they leave. */
export function debtOf(row: Stated, ofParty: readonly Stated[]): Debt | null {
  const { account, dueDate, currency } = row;
  let { amount, lira, rate } = row;
  if (row.kind === 'balance') {
    const balances = ofParty.filter(({ kind }) => kind === 'balance');
    const invoices = ofParty.filter(
      (each) => each.kind === 'invoice' && balanceIncluding(each, balances) === row,
    );
    if (currency === 'TRY') amount = lira = lira - sumBy(invoices, (each) => each.lira);
    else if (invoices[0]) {
      amount -= sumBy(invoices, (each) => each.amount);
      rate ||= invoices[0].rate;
      lira = toLira(amount, rate);
    }
  }
  return lira === 0n ? null : { account, dueDate, currency, amount, lira, rate };
}

export const debtLines = ({ account, dueDate, currency, amount, lira, rate }: Debt): DraftLine[] => [
  {
    account,
    dueDate,
    amount: lira,
    ...(currency !== 'TRY' && { foreign: { currency, amount: abs(amount), rate } }),
  },
  { account: ACCOUNT.capital, amount: -lira },
];

export const isSameDebt = (one: Debt | null, other: Debt | null): boolean =>
  one && other
    ? (['account', 'dueDate', 'currency', 'amount', 'lira', 'rate'] as const).every(
        (name) => one[name] === other[name],
      )
    : one === other;

export interface Comparison {
  code: string;
  stated: Money;
  booked: Money;
}

/** By main account, in code order. */
export function compareOpenings(stated: DraftLine[], booked: DraftLine[]): Comparison[] {
  const byMain = (lines: DraftLine[]): Map<string, Money> =>
    new Map(
      netByAccount(lines.map(({ account, amount }) => ({ account: mainAccountOf(account), amount }))).map(
        ({ account, amount }) => [account, amount],
      ),
    );
  const [ofFile, ofBooks] = [byMain(stated), byMain(booked)];
  return [...new Set([...ofFile.keys(), ...ofBooks.keys()])]
    .sort()
    .map((code) => ({ code, stated: ofFile.get(code) ?? 0n, booked: ofBooks.get(code) ?? 0n }));
}
