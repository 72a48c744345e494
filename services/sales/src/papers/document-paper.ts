import {
  DOCUMENT_NAMES,
  isIncoming,
  type Company,
  type DocumentType,
  type Paper,
  type Receipt,
  type TradeDocument,
} from '@ta/contracts';
import {
  amountInWords,
  EXEMPTION_CODES,
  findWithholding,
  formatDate,
  formatMoney,
  formatNumber,
  formatPercent,
  money,
  UNIT_NAMES,
} from '@ta/domain';
import { addresseeOf, bankNotesOf, oneLine, stampOf } from '@ta/service-kit';

type Line = TradeDocument['lines'][number];
type Pairs = Paper['totals'];

const DUE_LABELS: Partial<Record<DocumentType, string>> = {
  quote: 'Geçerlilik tarihi',
  order: 'Teslim tarihi',
  invoice: 'Vade',
};
const STAMPS: Partial<Record<TradeDocument['status'], string>> = {
  draft: 'TASLAK',
  cancelled: 'İPTAL EDİLDİ',
};

/** Only a sealed e-document is a legal invoice or delivery note, so the paper must not pass for one. */
const FOOTNOTES: Partial<Record<DocumentType, string>> = {
  delivery: 'Bilgi amaçlıdır; e-İrsaliye ya da matbu sevk irsaliyesi yerine geçmez.',
  invoice: 'Bilgi amaçlıdır; e-Fatura ya da e-Arşiv fatura yerine geçmez.',
  return: 'Bilgi amaçlıdır; e-Fatura ya da e-Arşiv fatura yerine geçmez.',
};

const isZero = (amount: string): boolean => money.parse(amount) === 0n;
const quantityOf = (line: Line): string => `${formatNumber(line.quantity)} ${UNIT_NAMES[line.unit]}`;
const discountOf = (line: Line): string => line.discountRates.map(formatPercent).join(' + ');

/** Withholding may apply to only some lines, and the other side's accountant has to see which. */
function vatOf({ vatRate, withholdingCode }: Line): string {
  const withholding = findWithholding(withholdingCode);
  return formatPercent(vatRate) + (withholding ? ` · tevk. ${withholding.tenths}/10` : '');
}

const inCurrency = ({ currency }: TradeDocument, amount: string): string =>
  currency === 'TRY' ? formatMoney(amount) : `${formatNumber(amount, 2)} ${currency}`;

function tableOf({ lines, pricesIncludeVat }: TradeDocument): Pick<Paper, 'columns' | 'rows'> {
  const all: [column: Paper['columns'][number], cell: (line: Line, index: number) => string][] = [
    [{ header: 'No', numeric: true }, (_, index) => String(index + 1)],
    [
      { header: 'Ürün / hizmet', grows: true },
      (line) => oneLine([line.name, line.code].filter(Boolean).join(' · ')),
    ],
    [{ header: 'Miktar', numeric: true }, quantityOf],
    [{ header: 'Birim fiyat', numeric: true }, (line) => formatNumber(line.unitPrice, 2)],
    [{ header: 'İskonto', numeric: true }, discountOf],
    [{ header: 'KDV', numeric: true }, vatOf],
    [
      { header: pricesIncludeVat ? 'Tutar (KDV dahil)' : 'Tutar', numeric: true },
      (line) => formatNumber(line.amount, 2),
    ],
  ];
  const used = all.filter(([, cell]) => lines.some((line, index) => cell(line, index) !== ''));
  return {
    columns: used.map(([column]) => column),
    rows: lines.map((line, index) => used.map(([, cell]) => cell(line, index))),
  };
}

function totalsOf(document: TradeDocument): Pairs {
  const { lines, discount, vatByRate, totals } = document;
  const subtotal = money.format(lines.reduce((sum, line) => sum + money.parse(line.amount), 0n));
  const figures: Pairs = [];
  if (!isZero(discount)) figures.push(['Ara toplam', subtotal], ['Genel iskonto', `-${discount}`]);
  figures.push(['Matrah', totals.net]);
  for (const { rate, net, vat } of vatByRate) {
    figures.push([
      `KDV ${formatPercent(rate)}${vatByRate.length > 1 ? ` (matrah ${formatNumber(net)})` : ''}`,
      vat,
    ]);
  }
  if (!isZero(totals.withheld)) {
    figures.push(
      ['Tevkifat dahil toplam', money.format(money.parse(totals.net) + money.parse(totals.vat))],
      ['KDV tevkifatı', `-${totals.withheld}`],
    );
  }
  figures.push([document.type === 'invoice' ? 'Ödenecek tutar' : 'Genel toplam', totals.payable]);
  return figures.map(([label, amount]) => [label, inCurrency(document, amount)]);
}

function taxNotesOf({ lines }: TradeDocument): string[] {
  const notes = lines.flatMap(({ withholdingCode, exemptionCode }) => {
    const withholding = findWithholding(withholdingCode);
    const exemption = EXEMPTION_CODES.find(({ code }) => code === exemptionCode);
    return [
      withholding && `Tevkifat ${withholding.code}: ${withholding.name} (${withholding.tenths}/10)`,
      exemption && `KDV istisnası ${exemption.code}: ${exemption.name}`,
    ];
  });
  return [...new Set(notes)].filter((note) => note !== undefined);
}

function notesOf(document: TradeDocument, company: Company): string[] {
  const { currency, exchangeRate, inLira, totals, cancellation, note } = document;
  const asksForPayment = document.direction === 'sale' && document.type !== 'return';
  return [
    amountInWords(money.parse(totals.payable), currency),
    // VUK 215: a document in a foreign currency shows its lira equivalent.
    currency !== 'TRY' &&
      `1 ${currency} = ${formatMoney(exchangeRate)} kuruyla matrah ${formatMoney(inLira.net)}, KDV ${formatMoney(inLira.vat)}, toplam ${formatMoney(inLira.payable)}`,
    ...taxNotesOf(document),
    cancellation && `${formatDate(cancellation.date)} tarihinde iptal edildi: ${cancellation.reason}`,
    note?.replace(/[\t\r]/g, ' '),
    ...(asksForPayment ? bankNotesOf(company) : []),
  ].filter((text): text is string => Boolean(text));
}

/** `sources` are the numbers of the documents that it was made from. */
export function paperOf(document: TradeDocument, sources: string[], company: Company): Paper {
  const { type, direction, supplierNumber } = document;
  const dueLabel = DUE_LABELS[type];
  const facts: Pairs = [['Tarih', formatDate(document.date)]];
  if (dueLabel) facts.push([dueLabel, formatDate(document.dueDate)]);
  if (supplierNumber && isIncoming(document)) facts.push(['Karşı belge no', oneLine(supplierNumber)]);
  if (type === 'delivery' && document.warehouse) facts.push(['Depo', oneLine(document.warehouse.name)]);
  if (sources.length > 0)
    facts.push(['Dayanak', sources.length > 5 ? `${sources.length} belge` : sources.join('\n')]);

  return {
    title: DOCUMENT_NAMES[type][direction],
    reference: document.number ?? formatDate(document.date),
    stamp: stampOf(company, STAMPS[document.status]),
    issuer: addresseeOf(document.company),
    recipient: { label: direction === 'sale' ? 'Müşteri' : 'Tedarikçi', ...addresseeOf(document.party) },
    facts,
    ...tableOf(document),
    totals: totalsOf(document),
    notes: notesOf(document, company),
    footnote: FOOTNOTES[type] ?? null,
  };
}

export function slipOf({ lines }: TradeDocument): Receipt['slip'] {
  return lines.map((line) => ({
    name: line.name,
    detail: [
      `${quantityOf(line)} × ${formatNumber(line.unitPrice, 2)}`,
      discountOf(line) && `isk. ${discountOf(line)}`,
      `KDV ${vatOf(line)}`,
    ]
      .filter(Boolean)
      .join(' · '),
    amount: formatNumber(line.amount, 2),
  }));
}
