import {
  amountInWords,
  EXEMPTION_CODES,
  findWithholding,
  formatMoney,
  formatMoneyIn,
  money,
  sumBy,
  unitPrice,
  type Money,
  type Percent,
} from '@ta/domain';
import { figuresOf, type Allowance, type LineFigures } from './figures';
import { displayAndSignatureOf, itemOf, openingOf, ownNotesOf, referencesTo } from './head';
import { partyOf } from './parties';
import { NOT_AN_EXEMPTION, returnedNumberOf, typeCodeOf, type UblSource } from './source';
import { writeUbl, type Element } from './write-xml';

const KDV = { 'cbc:Name': 'KDV', 'cbc:TaxTypeCode': '0015' };
const BANK_TRANSFER = '42';

type InCurrency = (amount: Money) => Element;

/** 10% as `0.10`. */
const fractionOf = (rate: Percent): string => unitPrice.format(rate * 100n);

function allowanceOf({ rate, base, amount }: Allowance, index: number, inCurrency: InCurrency): Element {
  return {
    'cbc:ChargeIndicator': 'false',
    'cbc:AllowanceChargeReason': 'İskonto',
    'cbc:MultiplierFactorNumeric': rate === null ? undefined : fractionOf(rate),
    'cbc:SequenceNumeric': String(index + 1),
    'cbc:Amount': inCurrency(amount),
    'cbc:BaseAmount': inCurrency(base),
  };
}

function vatSubtotalOf(group: LineFigures[], inCurrency: InCurrency): Element {
  const [{ line, exemptionCode }] = group as [LineFigures];
  const vat = sumBy(group, (figures) => figures.vat);
  // Free goods have a rate but no KDV, and GİB wants a reason for every zero.
  const code = exemptionCode ?? (vat === 0n && line.vatRate !== '0' ? NOT_AN_EXEMPTION : null);
  const reason = EXEMPTION_CODES.find((exemption) => exemption.code === code);
  return {
    'cbc:TaxableAmount': inCurrency(sumBy(group, (figures) => figures.net)),
    'cbc:TaxAmount': inCurrency(vat),
    'cbc:CalculationSequenceNumeric': '1',
    'cbc:Percent': line.vatRate,
    'cac:TaxCategory': {
      'cbc:TaxExemptionReasonCode': reason?.code,
      'cbc:TaxExemptionReason': reason?.name,
      'cac:TaxScheme': KDV,
    },
  };
}

/** As in GİB's samples, the subtotals have the whole KDV, and the total only what is not withheld. */
function taxesOf(lines: LineFigures[], withholds: boolean, inCurrency: InCurrency): Element {
  const byRate = Map.groupBy(lines, ({ line, exemptionCode }) => `${line.vatRate} ${exemptionCode ?? ''}`);
  const byCode = Map.groupBy(withholds ? lines : [], ({ line }) => findWithholding(line.withholdingCode));
  const withholdings = [...byCode].flatMap(([withholding, group]) =>
    withholding
      ? {
          'cbc:TaxableAmount': inCurrency(sumBy(group, ({ vat }) => vat)),
          'cbc:TaxAmount': inCurrency(sumBy(group, ({ withheld }) => withheld)),
          'cbc:Percent': String(withholding.tenths * 10),
          'cac:TaxCategory': {
            'cac:TaxScheme': { 'cbc:Name': withholding.name, 'cbc:TaxTypeCode': withholding.code },
          },
        }
      : [],
  );
  return {
    'cac:TaxTotal': {
      'cbc:TaxAmount': inCurrency(sumBy(lines, ({ vat, withheld }) => vat - withheld)),
      'cac:TaxSubtotal': [...byRate.values()].map((group) => vatSubtotalOf(group, inCurrency)),
    },
    ...(withholdings.length > 0 && {
      'cac:WithholdingTaxTotal': {
        'cbc:TaxAmount': inCurrency(sumBy(lines, ({ withheld }) => withheld)),
        'cac:TaxSubtotal': withholdings,
      },
    }),
  };
}

function notesOf(source: UblSource): string[] {
  const { currency, exchangeRate, totals, inLira } = source.document;
  return [
    amountInWords(money.parse(totals.payable), currency),
    currency !== 'TRY' &&
      `1 ${currency} = ${formatMoney(exchangeRate)} kuruyla matrah ${formatMoney(inLira.net)}, KDV ${formatMoney(inLira.vat)}, toplam ${formatMoney(inLira.payable)}`,
    typeCodeOf(source) === 'TEVKIFATIADE' &&
      `Hesaplanan ${formatMoneyIn(currency, totals.vat)} KDV'nin ${formatMoneyIn(currency, totals.withheld)} kadarı tevkif edilmişti; yalnızca kalanı iade edilir.`,
    ...ownNotesOf(source),
  ].filter((note) => note !== false);
}

function billingReferenceOf(source: UblSource): Element {
  return {
    'cac:InvoiceDocumentReference': {
      'cbc:ID': returnedNumberOf(source),
      'cbc:IssueDate': source.earlier[0]?.date,
      'cbc:DocumentTypeCode': 'IADE',
      'cbc:DocumentType': 'İade edilen fatura',
    },
  };
}

function paymentOf({ document: { dueDate }, ibans }: UblSource): Element {
  return {
    'cac:PaymentMeans': ibans.map((iban) => ({
      'cbc:PaymentMeansCode': BANK_TRANSFER,
      'cbc:PaymentDueDate': dueDate,
      'cac:PayeeFinancialAccount': { 'cbc:ID': iban },
    })),
    'cac:PaymentTerms': { 'cbc:PaymentDueDate': dueDate },
  };
}

export function writeInvoice(source: UblSource): string {
  const { type, currency, exchangeRate, date, company, party } = source.document;
  const { lines, gross, net, vat, payable } = figuresOf(source);
  const typeCode = typeCodeOf(source);
  const withholds = typeCode !== 'TEVKIFATIADE';
  const inCurrency: InCurrency = (amount) => ({ '@currencyID': currency, '#text': money.format(amount) });

  return writeUbl('Invoice', {
    ...openingOf(source),
    'cbc:InvoiceTypeCode': typeCode,
    'cbc:Note': notesOf(source),
    'cbc:DocumentCurrencyCode': currency,
    'cbc:LineCountNumeric': String(lines.length),
    'cac:OrderReference': referencesTo('order', source)[0],
    'cac:BillingReference': type === 'return' ? billingReferenceOf(source) : undefined,
    'cac:DespatchDocumentReference': referencesTo('delivery', source),
    ...displayAndSignatureOf(source),
    'cac:AccountingSupplierParty': { 'cac:Party': partyOf(company) },
    'cac:AccountingCustomerParty': { 'cac:Party': partyOf(party) },
    ...(type === 'invoice' && paymentOf(source)),
    ...(currency !== 'TRY' && {
      'cac:PricingExchangeRate': {
        'cbc:SourceCurrencyCode': currency,
        'cbc:TargetCurrencyCode': 'TRY',
        'cbc:CalculationRate': exchangeRate,
        'cbc:Date': type === 'return' ? source.earlier[0]?.date : date,
      },
    }),
    ...taxesOf(lines, withholds, inCurrency),
    'cac:LegalMonetaryTotal': {
      'cbc:LineExtensionAmount': inCurrency(gross),
      'cbc:TaxExclusiveAmount': inCurrency(net),
      'cbc:TaxInclusiveAmount': inCurrency(net + vat),
      'cbc:AllowanceTotalAmount': inCurrency(gross - net),
      'cbc:PayableAmount': inCurrency(payable),
    },
    'cac:InvoiceLine': lines.map((figures, index) => ({
      'cbc:ID': String(index + 1),
      'cbc:InvoicedQuantity': { '@unitCode': figures.line.unit, '#text': figures.line.quantity },
      'cbc:LineExtensionAmount': inCurrency(figures.net),
      'cac:AllowanceCharge': figures.allowances.map((each, step) => allowanceOf(each, step, inCurrency)),
      ...taxesOf([figures], withholds, inCurrency),
      'cac:Item': itemOf(figures.line),
      'cac:Price': { 'cbc:PriceAmount': { '@currencyID': currency, '#text': figures.price } },
    })),
  });
}
