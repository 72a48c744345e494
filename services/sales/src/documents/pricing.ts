import type { CatalogueItem, FieldError, InvoiceContent, InvoiceLine, InvoiceLineInput } from '@ta/contracts';
import {
  computeInvoiceTotals,
  formatDate,
  formatMoney,
  formatPercent,
  formatVatByRate,
  money,
  percent,
  quantity,
  subtotalOf,
  unitPrice,
  vatRateOn,
  vatRatesOn,
  type BusinessDate,
  type LineTotals,
  type PricedLine,
} from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import type { DocumentFacts } from './document.model';

type Items = ReadonlyMap<string, CatalogueItem>;
type Priced = Pick<DocumentFacts, 'pricesIncludeVat' | 'discount' | 'lines' | 'vatByRate' | 'totals'>;
type ReadLine = Required<PricedLine> & { item: CatalogueItem; exemptionCode: string | null };

function rateOf(line: InvoiceLineInput, item: CatalogueItem, date: BusinessDate): string {
  return line.vatRate ? percent.format(percent.parse(line.vatRate)) : vatRateOn(item.vatRate, date);
}

export function* findLineFaults(
  lines: readonly InvoiceLineInput[],
  items: Items,
  date: BusinessDate,
): Generator<FieldError> {
  const ratesInForce = vatRatesOn(date);
  for (const [index, line] of lines.entries()) {
    const at = (name: keyof InvoiceLineInput, message: string): FieldError => ({
      path: `lines.${index}.${name}`,
      message,
    });
    const item = items.get(line.productId);
    if (!item) {
      yield at('productId', `${index + 1}. satırdaki ürün bulunamadı`);
      continue;
    }
    const rate = rateOf(line, item, date);
    if (!ratesInForce.includes(rate)) {
      const allowed = ratesInForce.map(formatPercent).join(', ');
      yield at(
        'vatRate',
        `${formatDate(date)} tarihinde ${formatPercent(rate)} KDV yok; oranlar: ${allowed}`,
      );
    }
    if (line.withholdingCode && rate === '0') {
      yield at('withholdingCode', "KDV'siz satıra tevkifat uygulanamaz");
    }
    if (line.exemptionCode && rate !== '0') {
      yield at('exemptionCode', "İstisna kodu yalnızca KDV'si %0 olan satıra yazılır");
    }
  }
}

/** Every figure of a document whose lines have no faults. */
export function priceLines(content: InvoiceContent, items: Items, date: BusinessDate): Priced {
  const lines = content.lines.map((line) => readLine(line, items.get(line.productId) as CatalogueItem, date));
  const pricesIncludeVat = content.pricesIncludeVat ?? false;
  const discount = money.parse(content.discount ?? '0');

  const subtotal = subtotalOf(lines);
  if (discount > subtotal) {
    throw invalidField('discount', `İskonto, ara toplamı (${formatMoney(money.format(subtotal))}) aşamaz`);
  }
  const computed = computeInvoiceTotals({ lines, pricesIncludeVat, discount });
  const { net, vat, withheld, payable } = computed;
  if (subtotal > money.max || net + vat > money.max) {
    throw invalidField('lines', `Fatura toplamı en fazla ${formatMoney(money.format(money.max))} olabilir`);
  }

  return {
    pricesIncludeVat,
    discount,
    lines: lines.map((line, index) => writeLine(line, computed.lines[index] as LineTotals)),
    vatByRate: formatVatByRate(computed.rates),
    totals: { net, vat, withheld, payable },
  };
}

function readLine(line: InvoiceLineInput, item: CatalogueItem, date: BusinessDate): ReadLine {
  return {
    item,
    quantity: quantity.parse(line.quantity),
    unitPrice: unitPrice.parse(line.unitPrice),
    vatRate: percent.parse(rateOf(line, item, date)),
    discountRates: (line.discountRates ?? []).map((rate) => percent.parse(rate)),
    withholdingCode: line.withholdingCode ?? null,
    exemptionCode: line.exemptionCode ?? null,
  };
}

function writeLine({ item, ...line }: ReadLine, totals: LineTotals): InvoiceLine {
  return {
    productId: item.id,
    code: item.code,
    name: item.name,
    kind: item.kind,
    unit: item.unit,
    quantity: quantity.format(line.quantity),
    unitPrice: unitPrice.format(line.unitPrice),
    discountRates: line.discountRates.map((rate) => percent.format(rate)),
    vatRate: percent.format(line.vatRate),
    withholdingCode: line.withholdingCode,
    exemptionCode: line.exemptionCode,
    amount: money.format(totals.amount),
    net: money.format(totals.net),
    vat: money.format(totals.vat),
    withheld: money.format(totals.withheld),
  };
}
