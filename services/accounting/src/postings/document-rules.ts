import type { DocumentEffects, DocumentLine, EntryKind, SourceDocument } from '@ta/contracts';
import { formatNumber, money, percent, sumBy, unitPrice, type Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Draft, DraftLine } from '../ledger/draft';
import { perAccount, stockAccountOf } from './stock-accounts';

const net = (line: DocumentLine): Money => money.parse(line.inLira.net);
const vat = (line: DocumentLine): Money => money.parse(line.inLira.vat);
const withheld = (line: DocumentLine): Money => money.parse(line.inLira.withheld);
/** The buyer declares withheld KDV, so the seller neither collects nor owes it, and a return does not reverse it. */
const charged = (line: DocumentLine): Money => vat(line) - withheld(line);

const credit = (lines: DraftLine[]): DraftLine[] => lines.map((line) => ({ ...line, amount: -line.amount }));

/** One journal line per KDV rate, highest first, which is how the KDV return asks for them. */
function perRate(
  account: string,
  lines: DocumentLine[],
  amountOf: (line: DocumentLine) => Money,
): DraftLine[] {
  return [...Map.groupBy(lines, (line) => percent.parse(line.vatRate))]
    .sort(([a], [b]) => Number(b - a))
    .map(([vatRate, group]) => ({ account, amount: sumBy(group, amountOf), vatRate }));
}

const payable = (
  account: string,
  { inLira, totals, currency, exchangeRate }: DocumentEffects,
): DraftLine[] => [
  {
    account,
    amount: money.parse(inLira.payable),
    ...(currency !== 'TRY' && {
      foreign: { currency, amount: money.parse(totals.payable), rate: unitPrice.parse(exchangeRate) },
    }),
  },
];

/** Goods that a receipt has brought in clear that receipt; products posts any difference in price. */
function accountOf({ kind, account, stockClass, receivedValue }: DocumentLine): string {
  if (kind !== 'goods') return account ?? ACCOUNT.generalExpenses;
  return receivedValue === null ? stockAccountOf(stockClass) : ACCOUNT.receivedNotInvoiced;
}

function purchased(lines: DocumentLine[]): DraftLine[] {
  return [...Map.groupBy(lines, accountOf)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([account, group]) => perRate(account, group, net));
}

interface Rule {
  kind: EntryKind;
  lines(document: DocumentEffects): DraftLine[];
}

/** A sales delivery note has no rule: only its cost is posted. */
const RULES: Partial<Record<SourceDocument['type'], Rule>> = {
  'sale-invoice': {
    kind: 'sale',
    lines: (invoice) => [
      ...payable(ACCOUNT.receivables, invoice),
      ...credit(perRate(ACCOUNT.sales, invoice.lines, net)),
      ...credit(perRate(ACCOUNT.outputVat, invoice.lines, charged)),
    ],
  },
  'sale-return': {
    kind: 'sale-return',
    lines: (document) => [
      ...perRate(ACCOUNT.salesReturns, document.lines, net),
      ...perRate(ACCOUNT.inputVat, document.lines, charged),
      ...credit(payable(ACCOUNT.receivables, document)),
    ],
  },
  'purchase-delivery': {
    kind: 'goods-receipt',
    lines({ goods, lines }) {
      const received = goods.map(({ line, value }) => ({
        account: stockAccountOf(lines[line]?.stockClass),
        amount: money.parse(value ?? '0'),
      }));
      const value = sumBy(received, (line) => line.amount);
      return [...perAccount(received), { account: ACCOUNT.receivedNotInvoiced, amount: -value }];
    },
  },
  // The buyer deducts all of the KDV, and owes the withheld part to the tax office instead of the supplier.
  'purchase-invoice': {
    kind: 'purchase',
    lines: (invoice) => [
      ...purchased(invoice.lines),
      ...perRate(ACCOUNT.inputVat, invoice.lines, vat),
      ...credit(payable(ACCOUNT.payables, invoice)),
      ...credit(perRate(ACCOUNT.taxesPayable, invoice.lines, withheld)),
    ],
  },
  'purchase-return': {
    kind: 'purchase-return',
    lines: (document) => [
      ...payable(ACCOUNT.payables, document),
      ...credit(purchased(document.lines)),
      ...credit(perRate(ACCOUNT.outputVat, document.lines, charged)),
    ],
  },
};

function describe({ party, supplierNumber, currency, totals, exchangeRate }: DocumentEffects): string {
  const foreign =
    currency !== 'TRY' &&
    `${formatNumber(totals.payable, 2)} ${currency}, kur ${formatNumber(exchangeRate, 2)}`;
  const details = [supplierNumber, foreign].filter(Boolean).join('; ');
  return details ? `${party.name} (${details})` : party.name;
}

/** A document's entry in lira, if it makes one. A cancellation's is the same with its sides swapped. */
export function documentEntry(document: DocumentEffects): Draft | null {
  const { source, effectiveDate: date, dueDate, partyId } = document;
  const rule = source && RULES[source.type];
  if (!rule) return null;
  const draft = { date, description: describe(document), source, partyId, lines: rule.lines(document) };
  const kept = perRate(ACCOUNT.taxesPayable, document.lines, withheld);
  return source.cancellation
    ? { ...draft, kind: 'cancellation', lines: credit(draft.lines), withheld: credit(kept) }
    : { ...draft, kind: rule.kind, dueDate, withheld: kept };
}
