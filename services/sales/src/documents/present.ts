import type {
  DocumentContent,
  DocumentLine,
  DocumentLineInput,
  DocumentRow,
  TradeDocument,
} from '@ta/contracts';
import { formatSums, money, unitPrice } from '@ta/domain';
import { invoiceByOf, type DocumentFacts } from './document.model';

export function presentRow(document: DocumentFacts): DocumentRow {
  return {
    id: document._id,
    type: document.type,
    direction: document.direction,
    status: document.status,
    progress: document.progress,
    number: document.number,
    supplierNumber: document.supplierNumber,
    date: document.date,
    postingDate: document.postingDate,
    dueDate: document.dueDate,
    invoiceBy: invoiceByOf(document),
    partyId: document.partyId,
    projectId: document.projectId,
    party: document.party,
    warehouse: document.warehouse,
    currency: document.currency,
    exchangeRate: unitPrice.format(document.exchangeRate),
    pricesIncludeVat: document.pricesIncludeVat,
    discount: money.format(document.discount),
    totals: formatSums(document.totals),
    inLira: formatSums(document.inLira),
    payment: document.payment,
    creditOverride: document.creditOverride,
    cancellation: document.cancellation,
    ...(document.imported && { imported: document.imported }),
    version: document.version,
    createdAt: document.createdAt.toISOString(),
  };
}

export function presentDocument(document: DocumentFacts): TradeDocument {
  const { company, note, lines, freight, vatByRate } = document;
  return { ...presentRow(document), company, note, lines, freight, vatByRate };
}

/** What would have to be typed to get this document again. */
export function contentOf(document: DocumentFacts): DocumentContent {
  const { type, direction, partyId, date, dueDate, supplierNumber, currency, pricesIncludeVat, note } =
    document;
  return {
    ...{ type, direction, partyId, date, dueDate, supplierNumber, currency, pricesIncludeVat, note },
    postingDate: document.postingDate,
    warehouseId: document.warehouse?.id ?? null,
    projectId: document.projectId,
    ...(document.freight && {
      freightFor: document.freight.documents.map(({ id }) => id),
      freightBasis: document.freight.basis,
    }),
    exchangeRate: currency === 'TRY' ? null : unitPrice.format(document.exchangeRate),
    discount: money.format(document.discount),
    lines: document.lines.map(lineInputOf),
  };
}

function lineInputOf(line: DocumentLine): DocumentLineInput {
  return {
    source: line.source,
    ...(line.account ? { account: line.account, description: line.name } : { productId: line.productId }),
    quantity: line.quantity,
    unit: line.unit,
    unitFactor: line.unitFactor,
    unitPrice: line.unitPrice,
    vatRate: line.vatRate,
    discountRates: line.discountRates,
    withholdingCode: line.withholdingCode,
    exemptionCode: line.exemptionCode,
    ...(line.unitCost && { unitCost: line.unitCost }),
  };
}
