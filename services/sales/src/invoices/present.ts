import type { Invoice, InvoiceRow, InvoiceSums } from '@ta/contracts';
import { money, type Money } from '@ta/domain';
import type { DocumentFacts } from '../documents/document.model';

export function presentSums({ net, vat, withheld, payable }: Record<keyof InvoiceSums, Money>): InvoiceSums {
  return {
    net: money.format(net),
    vat: money.format(vat),
    withheld: money.format(withheld),
    payable: money.format(payable),
  };
}

export function presentRow(invoice: DocumentFacts): InvoiceRow {
  return {
    id: invoice._id,
    direction: invoice.direction,
    status: invoice.status,
    number: invoice.number,
    supplierNumber: invoice.supplierNumber,
    date: invoice.date,
    dueDate: invoice.dueDate,
    partyId: invoice.partyId,
    party: invoice.party,
    pricesIncludeVat: invoice.pricesIncludeVat,
    discount: money.format(invoice.discount),
    totals: presentSums(invoice.totals),
    version: invoice.version,
    createdAt: invoice.createdAt.toISOString(),
  };
}

export function presentInvoice(invoice: DocumentFacts): Invoice {
  const { company, note, lines, vatByRate } = invoice;
  return { ...presentRow(invoice), company, note, lines, vatByRate };
}
