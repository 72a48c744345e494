import type { EventData, Invoice, InvoiceLine, StockCosted } from '@ta/contracts';
import { money, percent, sumBy, type Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Draft, DraftLine } from '../ledger/draft';

type IssuedInvoice = Invoice & { number: string };

const net = (line: InvoiceLine): Money => money.parse(line.net);
const vat = (line: InvoiceLine): Money => money.parse(line.vat);
const withheld = (line: InvoiceLine): Money => money.parse(line.withheld);

/** One journal line per KDV rate, highest first, which is how the KDV return asks for them. */
function perRate(account: string, lines: InvoiceLine[], amountOf: (line: InvoiceLine) => Money): DraftLine[] {
  return [...Map.groupBy(lines, (line) => percent.parse(line.vatRate))]
    .sort(([a], [b]) => Number(b - a))
    .map(([vatRate, group]) => ({ account, amount: sumBy(group, amountOf), vatRate }));
}

/** The buyer declares withheld KDV, so the seller neither collects nor owes it. */
function saleLines({ lines, totals }: IssuedInvoice): DraftLine[] {
  return [
    { account: ACCOUNT.receivables, amount: money.parse(totals.payable) },
    ...perRate(ACCOUNT.sales, lines, (line) => -net(line)),
    ...perRate(ACCOUNT.outputVat, lines, (line) => withheld(line) - vat(line)),
  ];
}

/** The buyer deducts all of the KDV, and owes the withheld part to the tax office instead of the supplier. */
function purchaseLines({ lines, totals }: IssuedInvoice): DraftLine[] {
  const { goods = [], service = [] } = Object.groupBy(lines, (line) => line.kind);
  return [
    ...perRate(ACCOUNT.merchandise, goods, net),
    ...perRate(ACCOUNT.generalExpenses, service, net),
    ...perRate(ACCOUNT.inputVat, lines, vat),
    { account: ACCOUNT.payables, amount: -money.parse(totals.payable) },
    ...perRate(ACCOUNT.taxesPayable, lines, (line) => -withheld(line)),
  ];
}

export function invoiceEntry(invoice: IssuedInvoice): Draft {
  const { id, direction, number, supplierNumber, date, dueDate, partyId, party } = invoice;
  return {
    kind: direction,
    date,
    dueDate,
    description: supplierNumber ? `${party.name} (${supplierNumber})` : party.name,
    source: { type: `${direction}-invoice`, id, number },
    partyId,
    lines: direction === 'sale' ? saleLines(invoice) : purchaseLines(invoice),
  };
}

export function costEntry({ date, source, correction, lines }: EventData<typeof StockCosted>): Draft {
  const cost = sumBy(lines, (line) => money.parse(line.cost));
  return {
    kind: correction ? 'cost-correction' : 'cost',
    date,
    description: correction
      ? 'Geçmiş tarihli stok hareketinden doğan maliyet farkı'
      : 'Satılan malın maliyeti',
    source,
    partyId: null,
    lines: [
      { account: ACCOUNT.costOfSales, amount: cost },
      { account: ACCOUNT.merchandise, amount: -cost },
    ],
  };
}
