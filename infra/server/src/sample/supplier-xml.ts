import type { TaxIdentity } from '@ta/contracts';
import { extend, money, percent, percentOf, quantity, sumBy, unitPrice, type Money } from '@ta/domain';

export interface SupplierLine {
  name: string;
  code?: string;
  quantity: string;
  unit?: string;
  price: string;
  discountRate?: string;
  vatRate: string;
}

export interface SupplierInvoice {
  ettn: string;
  number: string;
  date: string;
  seller: TaxIdentity;
  buyer: TaxIdentity;
  lines: SupplierLine[];
  /** Özel iletişim vergisi, which is outside the KDV base. */
  communicationTax?: string;
}

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';

const cac = (name: string, ...children: string[]): string =>
  `<cac:${name}>\n${children.join('')}</cac:${name}>\n`;
const cbc = (name: string, text?: string | null, attribute = ''): string =>
  text
    ? `<cbc:${name}${attribute}>${text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</cbc:${name}>\n`
    : '';
const lira = (name: string, amount: Money): string => cbc(name, money.format(amount), ' currencyID="TRY"');

const partyOf = ({ name, taxNumber, taxOffice, address }: TaxIdentity): string =>
  cac(
    'Party',
    cac('PartyIdentification', cbc('ID', taxNumber, ' schemeID="VKN"')),
    cac('PartyName', cbc('Name', name)),
    cac(
      'PostalAddress',
      cbc('StreetName', address.street),
      cbc('CitySubdivisionName', address.district),
      cbc('CityName', address.city),
      cac('Country', cbc('Name', 'Türkiye')),
    ),
    cac('PartyTaxScheme', cac('TaxScheme', cbc('Name', taxOffice))),
  );

const taxOf = (name: string, code: string, base: Money, amount: Money, rate?: string): string =>
  cac(
    'TaxSubtotal',
    lira('TaxableAmount', base),
    lira('TaxAmount', amount),
    cbc('Percent', rate),
    cac('TaxCategory', cac('TaxScheme', cbc('Name', name), cbc('TaxTypeCode', code))),
  );

/** An invoice as another program would write it: unsigned, with KDV rounded line by line, and the discounts repeated in its head. */
export function supplierXml({
  ettn,
  number,
  date,
  seller,
  buyer,
  communicationTax = '0',
  ...invoice
}: SupplierInvoice): string {
  const lines = invoice.lines.map((line) => {
    const [count, price, rate] = [
      quantity.parse(line.quantity),
      unitPrice.parse(line.price),
      percent.parse(line.discountRate ?? '0'),
    ];
    const [gross, net] = [extend(count, price), extend(count, price, [rate])];
    return {
      ...line,
      factor: unitPrice.format(rate * 100n),
      gross,
      net,
      vat: percentOf(net, percent.parse(line.vatRate)),
    };
  });
  const total = (figure: 'gross' | 'net' | 'vat', group = lines): Money =>
    sumBy(group, (line) => line[figure]);
  const [gross, net, vat, other] = [
    total('gross'),
    total('net'),
    total('vat'),
    money.parse(communicationTax),
  ];
  const vatOf = (group: typeof lines): string =>
    taxOf('KDV', '0015', total('net', group), total('vat', group), group[0]?.vatRate);
  const allowance = (amount: Money, factor?: string): string =>
    amount > 0n
      ? cac(
          'AllowanceCharge',
          cbc('ChargeIndicator', 'false'),
          cbc('MultiplierFactorNumeric', factor),
          lira('Amount', amount),
        )
      : '';

  return [
    `<?xml version="1.0" encoding="UTF-8"?>\n`,
    `<Invoice xmlns="${UBL}:Invoice-2" xmlns:cac="${UBL}:CommonAggregateComponents-2" xmlns:cbc="${UBL}:CommonBasicComponents-2">\n`,
    cbc('ProfileID', 'TEMELFATURA'),
    cbc('ID', number),
    cbc('UUID', ettn),
    cbc('IssueDate', date),
    cbc('InvoiceTypeCode', 'SATIS'),
    cbc('Note', 'Örnek belgedir; mali değeri yoktur.'),
    cbc('DocumentCurrencyCode', 'TRY'),
    cac('AccountingSupplierParty', partyOf(seller)),
    cac('AccountingCustomerParty', partyOf(buyer)),
    allowance(gross - net),
    cac(
      'TaxTotal',
      lira('TaxAmount', vat + other),
      ...[...Map.groupBy(lines, ({ vatRate }) => vatRate).values()].map(vatOf),
      other > 0n ? taxOf('Özel İletişim Vergisi', '4080', net, other) : '',
    ),
    cac(
      'LegalMonetaryTotal',
      lira('LineExtensionAmount', gross),
      lira('TaxExclusiveAmount', net),
      lira('TaxInclusiveAmount', net + vat + other),
      lira('AllowanceTotalAmount', gross - net),
      lira('PayableAmount', net + vat + other),
    ),
    ...lines.map((line, index) =>
      cac(
        'InvoiceLine',
        cbc('ID', String(index + 1)),
        cbc('InvoicedQuantity', line.quantity, ` unitCode="${line.unit ?? 'C62'}"`),
        lira('LineExtensionAmount', line.net),
        allowance(line.gross - line.net, line.factor),
        cac('TaxTotal', lira('TaxAmount', line.vat), vatOf([line])),
        cac(
          'Item',
          cbc('Name', line.name),
          line.code ? cac('SellersItemIdentification', cbc('ID', line.code)) : '',
        ),
        cac('Price', cbc('PriceAmount', line.price, ' currencyID="TRY"')),
      ),
    ),
    '</Invoice>\n',
  ].join('');
}
