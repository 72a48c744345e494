import type { Invoice, InvoiceRow } from '@ta/contracts';
import { formatSums, money } from '@ta/domain';
import type { DocumentFacts } from '../documents/document.model';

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
    totals: formatSums(invoice.totals),
    version: invoice.version,
    createdAt: invoice.createdAt.toISOString(),
  };
}

export function presentInvoice(invoice: DocumentFacts): Invoice {
  const { company, note, lines, vatByRate } = invoice;
  return { ...presentRow(invoice), company, note, lines, vatByRate };
}
