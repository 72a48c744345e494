import { DateInput, MAX_DOCUMENT_LINES, type TaxIdentity } from '@ta/contracts';
import { money, sumBy, type BusinessDate } from '@ta/domain';
import { find, findAll, readXml, textAt, UnreadableXml, type XmlNode } from '../../xml/read-xml';
import {
  rounded,
  type StatedAdjustment,
  type StatedInvoice,
  type StatedLine,
  type StatedTax,
  type Written,
} from './stated-invoice';

const INVOICE_NAMESPACE = 'urn:oasis:names:specification:ubl:schema:xsd:Invoice-2';
const VAT_CODE = '0015';
const ETTN = /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/;
const MAX_LISTED = 100;

const OTHER_DOCUMENTS = new Map([
  ['DespatchAdvice', 'bir e-İrsaliye'],
  ['ReceiptAdvice', 'bir irsaliye yanıtı'],
  ['ApplicationResponse', 'bir uygulama yanıtı'],
  ['CreditNote', 'bir müstahsil makbuzu ya da alacak dekontu'],
  ['StandardBusinessDocument', 'bir gönderim zarfı'],
]);

/** Reads the data of a UBL-TR invoice. Its attachments, the stylesheet among them, are never looked at. */
export function readInvoice(bytes: Uint8Array): StatedInvoice {
  const root = readXml(bytes);
  if (root.name !== 'Invoice' || root.namespace !== INVOICE_NAMESPACE) {
    const other = OTHER_DOCUMENTS.get(root.name);
    throw new UnreadableXml(
      other ? `Bu dosya fatura değil, ${other}.` : 'Bu dosya bir UBL-TR faturası değil.',
    );
  }
  const ettn = (wordsAt(root, 'UUID') ?? missing('ETTN (UUID)')).toUpperCase();
  if (!ETTN.test(ettn)) throw new UnreadableXml(`ETTN geçerli değil: "${ettn}".`);
  const lines = findAll(root, 'InvoiceLine');
  if (lines.length === 0) missing('satır (InvoiceLine)');

  const profile = wordsAt(root, 'ProfileID', 30);
  const currency = (wordsAt(root, 'DocumentCurrencyCode', 10) ?? missing('para birimi')).toUpperCase();
  const taxes = taxesOf(root, 'TaxTotal');
  // An export is addressed to the customs ministry, and names its real buyer apart.
  const realBuyer = profile === 'IHRACAT' ? find(root, 'BuyerCustomerParty/Party') : undefined;
  return {
    ettn,
    number: wordsAt(root, 'ID', 50) ?? missing('fatura numarası (ID)'),
    date:
      dateAt(root, 'IssueDate') ??
      missing('2000 ile 2099 arasında, 2026-01-31 biçiminde bir tarih (IssueDate)'),
    dueDate: dateAt(root, 'PaymentTerms/PaymentDueDate') ?? dateAt(root, 'PaymentMeans/PaymentDueDate'),
    profile,
    isReturn: textAt(root, 'InvoiceTypeCode')?.endsWith('IADE') ?? false,
    currency: currency === 'TRL' || currency === 'TL' ? 'TRY' : currency,
    exchangeRate: exchangeRateOf(root, currency),
    seller: identityOf(find(root, 'AccountingSupplierParty/Party') ?? missing('satıcı')),
    buyer: identityOf(realBuyer ?? find(root, 'AccountingCustomerParty/Party') ?? missing('alıcı')),
    notes: allWordsAt(root, 'Note', 500),
    returnedNumbers: allWordsAt(root, 'BillingReference/InvoiceDocumentReference/ID', 50),
    despatchNumbers: allWordsAt(root, 'DespatchDocumentReference/ID', 50),
    lines: lines.slice(0, MAX_DOCUMENT_LINES).map(lineOf),
    lineCount: lines.length,
    allowance: headTotalOf(root, 'AllowanceTotalAmount', false),
    charge: headTotalOf(root, 'ChargeTotalAmount', true),
    vat: taxes.filter(isVat),
    withholding: taxesOf(root, 'WithholdingTaxTotal'),
    otherTaxes: taxes.filter((tax) => !isVat(tax) && rounded(tax.amount, money) !== 0n),
    net: figureAt(root, 'LegalMonetaryTotal/TaxExclusiveAmount') ?? missing('matrah (TaxExclusiveAmount)'),
    payable: figureAt(root, 'LegalMonetaryTotal/PayableAmount') ?? missing('ödenecek tutar (PayableAmount)'),
  };
}

function missing(what: string): never {
  throw new UnreadableXml(`Faturada ${what} yok.`);
}

/** One printable line, no longer than the field that it may go into. */
function tidy(text: string, length: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/\p{Cf}/gu, '');
  return line
    .slice(0, length)
    .replace(/\p{Cs}/u, '')
    .trim();
}

const allWordsAt = (node: XmlNode | undefined, path: string, length: number): string[] =>
  findAll(node, path)
    .slice(0, MAX_LISTED)
    .map(({ text }) => tidy(text, length))
    .filter(Boolean);

const wordsAt = (node: XmlNode | undefined, path: string, length = 200): string | null =>
  allWordsAt(node, path, length)[0] ?? null;

function figureAt(node: XmlNode | undefined, path: string): Written | null {
  const text = textAt(node, path);
  if (text === null) return null;
  const [, sign, whole, fraction] =
    /^(?:\+|(-))?(?=\.?\d)0{0,20}(\d{0,12})(?:\.(\d{0,30}))?$/.exec(text) ?? [];
  if (whole === undefined) {
    const field = path.split('/').at(-1) ?? '';
    throw new UnreadableXml(
      `${field} alanındaki "${tidy(text, 40)}" okunamadı; sayı 1234.50 biçiminde ve en çok 12 basamaklı olmalıdır.`,
    );
  }
  return `${sign ?? ''}${whole || '0'}${fraction ? `.${fraction}` : ''}`;
}

/** The standard lets a time zone follow a date. */
function dateAt(node: XmlNode, path: string): BusinessDate | null {
  return DateInput.safeParse(textAt(node, path)?.replace(/(Z|[+-]\d\d:\d\d)$/, '')).data ?? null;
}

function exchangeRateOf(root: XmlNode, currency: string): Written | null {
  const rates = ['PricingExchangeRate', 'TaxExchangeRate', 'PaymentExchangeRate']
    .flatMap((name) => findAll(root, name))
    .filter((rate) => textAt(rate, 'SourceCurrencyCode') === currency)
    .filter((rate) => textAt(rate, 'TargetCurrencyCode') === 'TRY')
    .map((rate) => figureAt(rate, 'CalculationRate'));
  return rates.find((rate) => rate && /^[\d.]*[1-9]/.test(rate)) ?? null;
}

function identityOf(party: XmlNode): TaxIdentity {
  const joined = (node: XmlNode | undefined, names: string[], length: number): string | null =>
    tidy(names.flatMap((name) => wordsAt(node, name) ?? []).join(' '), length) || null;
  const address = find(party, 'PostalAddress');
  const id = findAll(party, 'PartyIdentification/ID').find(
    ({ attributes, text }) => text && ['VKN', 'TCKN', 'VKN_TCKN'].includes(attributes.get('schemeID') ?? ''),
  );
  return {
    name:
      wordsAt(party, 'PartyName/Name') ??
      joined(find(party, 'Person'), ['FirstName', 'MiddleName', 'FamilyName'], 200) ??
      wordsAt(party, 'PartyLegalEntity/RegistrationName') ??
      'Unvanı yazılmamış',
    taxNumber: id ? tidy(id.text, 20) : null,
    taxOffice: wordsAt(party, 'PartyTaxScheme/TaxScheme/Name', 100),
    address: {
      street: joined(address, ['District', 'StreetName', 'BuildingName', 'BuildingNumber', 'Room'], 300),
      district: wordsAt(address, 'CitySubdivisionName', 100),
      city: wordsAt(address, 'CityName', 100),
    },
  };
}

const isVat = ({ code, exemptionCode }: StatedTax): boolean =>
  code === VAT_CODE || (code === null && exemptionCode !== null);

function taxesOf(node: XmlNode, total: string): StatedTax[] {
  return findAll(node, `${total}/TaxSubtotal`)
    .slice(0, MAX_LISTED)
    .map((tax) => ({
      code: wordsAt(tax, 'TaxCategory/TaxScheme/TaxTypeCode', 10),
      name: wordsAt(tax, 'TaxCategory/TaxScheme/Name', 100),
      percent: figureAt(tax, 'Percent'),
      base: figureAt(tax, 'TaxableAmount'),
      amount: figureAt(tax, 'TaxAmount') ?? '0',
      exemptionCode: wordsAt(tax, 'TaxCategory/TaxExemptionReasonCode', 10),
    }));
}

function adjustmentsOf(node: XmlNode): StatedAdjustment[] {
  return findAll(node, 'AllowanceCharge')
    .slice(0, MAX_LISTED)
    .map((adjustment) => ({
      isCharge: ['true', '1'].includes(textAt(adjustment, 'ChargeIndicator') ?? ''),
      factor: figureAt(adjustment, 'MultiplierFactorNumeric'),
      amount: figureAt(adjustment, 'Amount') ?? '0',
    }));
}

/** The total is optional, and some leave the lines' part out of one of the two. */
function headTotalOf(root: XmlNode, name: string, isCharge: boolean): Written {
  const listed = sumBy(adjustmentsOf(root), (one) =>
    one.isCharge === isCharge ? rounded(one.amount, money) : 0n,
  );
  const total = rounded(figureAt(root, `LegalMonetaryTotal/${name}`) ?? '0', money);
  return money.format(total > listed ? total : listed);
}

function lineOf(line: XmlNode, index: number): StatedLine {
  const required = (path: string, what: string): Written =>
    figureAt(line, path) ?? missing(`${index + 1}. satırın ${what}`);
  const unit = tidy(find(line, 'InvoicedQuantity')?.attributes.get('unitCode') ?? '', 10);
  const barcodes = ['Standard', 'Manufacturers', 'Additional', 'Sellers'].flatMap((kind) =>
    allWordsAt(line, `Item/${kind}ItemIdentification/ID`, 50),
  );
  return {
    name: wordsAt(line, 'Item/Name') ?? wordsAt(line, 'Item/Description') ?? `${index + 1}. satır`,
    sellersCode: wordsAt(line, 'Item/SellersItemIdentification/ID', 50),
    buyersCode: wordsAt(line, 'Item/BuyersItemIdentification/ID', 50),
    barcode: barcodes.find((code) => /^(\d{8}|\d{12,14})$/.test(code)) ?? null,
    quantity: required('InvoicedQuantity', 'miktarı'),
    unit: unit === 'NIU' ? 'C62' : unit || null,
    price: required('Price/PriceAmount', 'birim fiyatı'),
    adjustments: adjustmentsOf(line),
    amount: required('LineExtensionAmount', 'tutarı'),
    vat: taxesOf(line, 'TaxTotal').find(isVat) ?? null,
    withholding: taxesOf(line, 'WithholdingTaxTotal')[0] ?? null,
  };
}
