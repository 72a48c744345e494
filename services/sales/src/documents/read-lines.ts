import type {
  CatalogueItem,
  DocumentContent,
  DocumentLine,
  DocumentLineInput,
  FieldError,
  OtherUnit,
} from '@ta/contracts';
import {
  divideHalfUp,
  formatDate,
  formatPercent,
  GENERAL_VAT_RATE,
  percent,
  quantity,
  toBaseQuantity,
  UNIT_NAMES,
  unitPrice,
  vatRateOn,
  vatRatesOn,
  type BusinessDate,
  type PricedLine,
  type Quantity,
  type UnitPrice,
} from '@ta/domain';
import type { Lineage } from '../chain/lineage';

type Subject = Pick<DocumentLine, 'kind' | 'productId' | 'account' | 'code' | 'name' | 'baseUnit'>;
type Measure = Pick<DocumentLine, 'unit'> & Record<'quantity' | 'unitFactor' | 'baseQuantity', Quantity>;
type Head = DocumentContent & { date: BusinessDate; pricesIncludeVat: boolean };
type Items = ReadonlyMap<string, CatalogueItem>;

/** A line with nothing left to default or look up, before any amount is worked out. */
export type ReadLine = Subject &
  Measure &
  Required<PricedLine> &
  Pick<DocumentLine, 'source' | 'exemptionCode' | 'stockClass' | 'unitCost'>;

class LineFault extends Error {
  constructor(
    readonly field: keyof DocumentLineInput,
    message: string,
  ) {
    super(message);
  }
}

/** Reads every line whose source is sound, and gives the first fault of each that cannot be read. */
export function readLines(
  head: Head,
  items: Items,
  lineage: Lineage,
): { lines: ReadLine[]; faults: FieldError[] } {
  const lines: ReadLine[] = [];
  const faults: FieldError[] = [];
  for (const [index, input] of head.lines.entries()) {
    try {
      lines.push(readLine(input, index, head, items, lineage));
    } catch (error) {
      if (!(error instanceof LineFault)) throw error;
      faults.push({ path: `lines.${index}.${error.field}`, message: error.message });
    }
  }
  return { lines, faults };
}

function readLine(
  typed: DocumentLineInput,
  index: number,
  head: Head,
  items: Items,
  lineage: Lineage,
): ReadLine {
  const source = typed.source ?? null;
  const earlier = source ? lineage.lineAt(source) : undefined;
  if (earlier && typed.productId && typed.productId !== earlier.productId) {
    throw new LineFault('productId', 'Başka bir belgeden gelen satırın ürünü değiştirilemez');
  }
  const isReturn = head.type === 'return' && source !== null;
  const input = isReturn
    ? { quantity: typed.quantity, unit: typed.unit, unitFactor: typed.unitFactor }
    : typed;
  const item = items.get(earlier?.productId ?? typed.productId ?? '');
  const subject = earlier ? subjectOf(earlier, item) : readSubject(typed, index, head, item);
  const units = [
    ...(earlier ? [{ unit: earlier.unit, factor: earlier.unitFactor }] : []),
    ...(item?.otherUnits ?? []),
  ];
  const measure = readMeasure(input, input.unit ?? earlier?.unit ?? subject.baseUnit, subject, units);

  const usualRate = earlier?.vatRate ?? item?.vatRate ?? GENERAL_VAT_RATE;
  const sameTerms = source && lineage.get(source.documentId).pricesIncludeVat === head.pricesIncludeVat;
  const line: ReadLine = {
    ...subject,
    ...(item?.kind === 'goods' && item.stockClass && { stockClass: item.stockClass }),
    ...measure,
    source,
    unitPrice: readPrice(input, measure, sameTerms ? earlier : undefined),
    vatRate: percent.parse(input.vatRate ?? (isReturn ? usualRate : vatRateOn(usualRate, head.date))),
    discountRates: (input.discountRates ?? earlier?.discountRates ?? []).map((rate) => percent.parse(rate)),
    withholdingCode: givenOr(input.withholdingCode, earlier?.withholdingCode),
    exemptionCode: givenOr(input.exemptionCode, earlier?.exemptionCode),
    ...(typed.unitCost && { unitCost: unitPrice.format(unitPrice.parse(typed.unitCost)) }),
  };
  if (line.unitCost && (head.type !== 'return' || source || line.kind !== 'goods')) {
    throw new LineFault('unitCost', 'Maliyet yalnızca faturasız iade edilen mala yazılır');
  }
  // A return keeps the rate that was charged, even one no longer in force.
  if (!isReturn) checkTax(line, head.date);
  return line;
}

/** Null clears a code, where leaving it out keeps the source line's. */
const givenOr = (given: string | null | undefined, earlier: string | null = null): string | null =>
  given === undefined ? earlier : given;

function subjectOf(earlier: DocumentLine, item: CatalogueItem | undefined): Subject {
  const { kind, productId, account, code, name, baseUnit } = earlier;
  if (kind === 'goods' && item && item.unit !== baseUnit) {
    throw new LineFault(
      'unit',
      `${name} artık ${UNIT_NAMES[item.unit]} ile sayılıyor; satırı silip yeniden ekleyin`,
    );
  }
  return { kind, productId, account, code, name, baseUnit };
}

function readSubject(
  input: DocumentLineInput,
  index: number,
  head: Head,
  item: CatalogueItem | undefined,
): Subject {
  const { productId, account, description, unit = 'C62' } = input;
  if (!account) {
    if (!productId) throw new LineFault('productId', 'Ürün ya da hizmet seçin');
    if (!item) throw new LineFault('productId', `${index + 1}. satırdaki ürün bulunamadı`);
    return {
      kind: item.kind,
      productId,
      account: null,
      code: item.code,
      name: item.name,
      baseUnit: item.unit,
    };
  }
  if (head.type !== 'invoice' || head.direction !== 'purchase') {
    throw new LineFault('account', 'Gider satırı yalnızca alış faturasına yazılır');
  }
  if (productId) throw new LineFault('account', 'Bir satırda ya ürün ya da gider hesabı seçilir');
  if (!description) throw new LineFault('description', 'Giderin açıklaması gereklidir');
  return { kind: 'expense', productId: null, account, code: '', name: description, baseUnit: unit };
}

/** `known` has the source line's unit first, if there is one, since a pack's size may have changed since. */
function readMeasure(
  input: DocumentLineInput,
  unit: DocumentLine['unit'],
  { baseUnit }: Subject,
  known: readonly OtherUnit[],
): Measure {
  const factor =
    input.unitFactor ?? (unit === baseUnit ? '1' : known.find((other) => other.unit === unit)?.factor);
  if (!factor) {
    throw new LineFault('unitFactor', `1 ${UNIT_NAMES[unit]} kaç ${UNIT_NAMES[baseUnit]} ediyor, belirtin`);
  }
  const [count, unitFactor] = [quantity.parse(input.quantity), quantity.parse(factor)];
  if (unit === baseUnit && unitFactor !== quantity.one) {
    throw new LineFault('unitFactor', 'Ürünün kendi biriminde çarpan 1 olmalıdır');
  }
  const baseQuantity = toBaseQuantity(count, unitFactor);
  if (baseQuantity === null || baseQuantity > quantity.max) {
    const limits = `${quantity.wholeDigits} tam ve ${quantity.decimals} ondalık basamağı`;
    throw new LineFault('quantity', `Miktarın ${UNIT_NAMES[baseUnit]} karşılığı ${limits} aşamaz`);
  }
  return { unit, quantity: count, unitFactor, baseQuantity };
}

function readPrice(
  input: DocumentLineInput,
  { unitFactor }: Measure,
  earlier: DocumentLine | undefined,
): UnitPrice {
  if (input.unitPrice) return unitPrice.parse(input.unitPrice);
  if (!earlier) throw new LineFault('unitPrice', 'Birim fiyat gereklidir');
  return divideHalfUp(unitPrice.parse(earlier.unitPrice) * unitFactor, quantity.parse(earlier.unitFactor));
}

function checkTax({ vatRate, withholdingCode, exemptionCode }: ReadLine, date: BusinessDate): void {
  const rate = percent.format(vatRate);
  const ratesInForce = vatRatesOn(date);
  if (!ratesInForce.includes(rate)) {
    const allowed = ratesInForce.map(formatPercent).join(', ');
    throw new LineFault(
      'vatRate',
      `${formatDate(date)} tarihinde ${formatPercent(rate)} KDV yok; oranlar: ${allowed}`,
    );
  }
  if (withholdingCode && vatRate === 0n) {
    throw new LineFault('withholdingCode', "KDV'siz satıra tevkifat uygulanamaz");
  }
  if (exemptionCode && vatRate !== 0n) {
    throw new LineFault('exemptionCode', "İstisna kodu yalnızca KDV'si %0 olan satıra yazılır");
  }
}
