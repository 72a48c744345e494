import type { QrDrawing } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { NAMESPACES } from './write-xml';

const STYLE = `
body { margin: 0 auto; max-width: 190mm; padding: 10mm; background: #fff; color: #121b24; font: 9pt/1.4 Arial, sans-serif }
h1 { margin: 0; font-size: 17pt } p { margin: 0 0 3pt; white-space: pre-line; overflow-wrap: anywhere }
table { width: 100%; margin-bottom: 14pt; border-collapse: collapse } td, th { padding: 0; text-align: left; vertical-align: top }
th, .quiet { color: #566473; font-weight: normal } .right, .pairs td { text-align: right; white-space: nowrap }
.head { border-bottom: 1px solid #d9dfe5 } .head td { padding-bottom: 12pt } .side { width: 80mm; padding-left: 8mm }
.pairs th, .pairs td { padding: 1pt 0; white-space: nowrap } .lines th { background: #f1f4f6 }
.lines td, .lines th { padding: 4pt; border-bottom: 1px solid #d9dfe5 }
.total th, .total td { padding-top: 4pt; border-top: 1px solid #121b24; color: inherit; font-size: 11pt; font-weight: bold }`;

const value = (path: string): string => `<xsl:value-of select="${path}"/>`;
const each = (path: string, body: string): string => `<xsl:for-each select="${path}">${body}</xsl:for-each>`;
const when = (test: string, body: string): string => `<xsl:if test="${test}">${body}</xsl:if>`;
const shown = (path: string, mode: string): string =>
  `<xsl:apply-templates select="${path}" mode="${mode}"/>`;
const template = (mode: string, body: string): string =>
  `<xsl:template match="*" mode="${mode}">${body}</xsl:template>\n`;

const SPACE = '<xsl:text> </xsl:text>';
const row = (label: string, cell: string): string => `<tr><th>${label}</th><td>${cell}</td></tr>`;
const fact = (label: string, path: string, mode = 'text'): string => each(path, row(label, shown('.', mode)));
const cells = (tag: string, all: string[]): string =>
  all.map((cell, index) => `<${tag}${index > 1 ? ' class="right"' : ''}>${cell}</${tag}>`).join('');

/** The decimals are copied as text, so no figure passes through a float. */
const NUMBER =
  value(`format-number(substring-before(concat(., '.'), '.'), '#.##0', 'tr')`) +
  when(`contains(., '.')`, `,${value(`substring-after(., '.')`)}`);

const UNIT = Object.entries(UNIT_NAMES)
  .map(([code, name]) => when(`@unitCode='${code}'`, name))
  .join('');

const TEMPLATES = [
  template('text', value('.')),
  template('number', NUMBER),
  template(
    'money',
    shown('.', 'number') + SPACE + when(`@currencyID='TRY'`, 'TL') + value(`@currencyID[.!='TRY']`),
  ),
  template('quantity', shown('.', 'number') + SPACE + UNIT),
  template('date', value(`concat(substring(., 9, 2), '.', substring(., 6, 2), '.', substring(., 1, 4))`)),
  template(
    'name',
    value(`normalize-space(concat(cac:PartyName/cbc:Name, .//cbc:FirstName, ' ', .//cbc:FamilyName))`),
  ),
  template(
    'party',
    `<p><b>${shown('.', 'name')}</b></p><div class="quiet">` +
      each(
        'cac:PostalAddress',
        `<p>${value('cbc:StreetName')}</p><p>${value('cbc:CitySubdivisionName')} / ${value('cbc:CityName')}</p>`,
      ) +
      each('cac:PartyTaxScheme//cbc:Name', `<p>Vergi dairesi: ${value('.')}</p>`) +
      each('cac:PartyIdentification/cbc:ID', `<p>${value('@schemeID')}: ${value('.')}</p>`) +
      '</div>',
  ),
].join('');

const TITLE =
  when(`cbc:ProfileID='EARSIVFATURA'`, 'e-Arşiv Fatura') +
  when(`cbc:ProfileID='TEMELFATURA' or cbc:ProfileID='TICARIFATURA'`, 'e-Fatura') +
  when('cac:Shipment', 'e-İrsaliye');

const FACTS = [
  fact('Senaryo', 'cbc:ProfileID'),
  fact('Tip', 'cbc:InvoiceTypeCode | cbc:DespatchAdviceTypeCode'),
  fact('Tarih', 'cbc:IssueDate', 'date'),
  fact('Saat', 'cbc:IssueTime'),
  fact('Vade', 'cac:PaymentTerms/cbc:PaymentDueDate', 'date'),
  fact('Sipariş', 'cac:OrderReference/cbc:ID'),
  fact('İrsaliye', 'cac:DespatchDocumentReference/cbc:ID'),
  fact('İade edilen fatura', 'cac:BillingReference/*/cbc:ID'),
  fact('Sevk tarihi', './/cbc:ActualDespatchDate', 'date'),
  fact('Sevk saati', './/cbc:ActualDespatchTime'),
  fact('Teslimat posta kodu', './/cac:DeliveryAddress/cbc:PostalZone'),
  fact('Plaka', './/cbc:LicensePlateID'),
  fact('Şoför', './/cac:DriverPerson', 'name'),
  fact('Taşıyıcı', './/cac:CarrierParty', 'name'),
  fact('ETTN', 'cbc:UUID'),
].join('');

const ITEM = [
  value('cbc:ID'),
  value('cac:Item/cbc:Name') + each('cac:Item/*/cbc:ID', `<span class="quiet"> · ${value('.')}</span>`),
  shown('cbc:InvoicedQuantity | cbc:DeliveredQuantity', 'quantity'),
];
const ITEM_HEADERS = ['No', 'Mal / hizmet', 'Miktar'];

const linesOf = (path: string, headers: string[], line: string[]): string =>
  when(
    path,
    `<table class="lines"><tr>${cells('th', headers)}</tr>${each(path, `<tr>${cells('td', line)}</tr>`)}</table>`,
  );

const LINES =
  linesOf('cac:DespatchLine', ITEM_HEADERS, ITEM) +
  linesOf(
    'cac:InvoiceLine',
    [...ITEM_HEADERS, 'Birim fiyat', 'İskonto', 'KDV', 'KDV tutarı', 'Tutar'],
    [
      ...ITEM,
      shown('cac:Price/cbc:PriceAmount', 'number'),
      each('cac:AllowanceCharge', `<div>${shown('cbc:Amount', 'number')}</div>`),
      `%${value('cac:TaxTotal/*/cbc:Percent')}` +
        each(
          'cac:WithholdingTaxTotal/*/cbc:Percent',
          `<div class="quiet">tevk. ${value('. div 10')}/10</div>`,
        ),
      shown('cac:TaxTotal/*/cbc:TaxAmount', 'number'),
      shown('cbc:LineExtensionAmount', 'number'),
    ],
  );

const SUMS = 'cac:LegalMonetaryTotal';
const TAX_AMOUNT = shown('cbc:TaxAmount', 'money');

const TOTALS = [
  fact('Mal / hizmet toplamı', `${SUMS}/cbc:LineExtensionAmount`, 'money'),
  fact('Toplam iskonto', `${SUMS}/cbc:AllowanceTotalAmount[. != 0]`, 'money'),
  each(
    'cac:TaxTotal/cac:TaxSubtotal',
    row(`KDV %${value('cbc:Percent')} (matrah ${shown('cbc:TaxableAmount', 'number')})`, TAX_AMOUNT),
  ),
  fact('Vergiler dahil toplam', `${SUMS}/cbc:TaxInclusiveAmount`, 'money'),
  each(
    'cac:WithholdingTaxTotal/cac:TaxSubtotal',
    row(`KDV tevkifatı ${value('cbc:Percent div 10')}/10`, TAX_AMOUNT),
  ),
  each(
    `${SUMS}/cbc:PayableAmount`,
    `<tr class="total"><th>Ödenecek tutar</th><td>${shown('.', 'money')}</td></tr>`,
  ),
].join('');

const NOTES = [
  each('cbc:Note', `<p>${value('.')}</p>`),
  each(
    'cac:TaxTotal//cbc:TaxExemptionReason',
    `<p>KDV istisnası ${value('../cbc:TaxExemptionReasonCode')}: ${value('.')}</p>`,
  ),
  each(
    'cac:WithholdingTaxTotal//cac:TaxScheme',
    `<p>Tevkifat ${value('cbc:TaxTypeCode')}: ${value('cbc:Name')}</p>`,
  ),
  each('cac:PaymentMeans/cac:PayeeFinancialAccount', `<p>IBAN ${value('cbc:ID')}</p>`),
].join('');

/** XSLT 1.0 with no script and nothing fetched. Only the QR code differs between documents. */
export function displayStylesheetOf({ size, path }: QrDrawing): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:cac="${NAMESPACES.cac}" xmlns:cbc="${NAMESPACES.cbc}" exclude-result-prefixes="cac cbc">
<xsl:output method="html" encoding="UTF-8" indent="no" doctype-system="about:legacy-compat"/>
<xsl:decimal-format name="tr" decimal-separator="," grouping-separator="."/>
${TEMPLATES}<xsl:template match="/*">
<html lang="tr"><head><title>${value('cbc:ID')}</title><style>${STYLE}</style></head><body>
<table class="head"><tr>
<td>${shown('cac:AccountingSupplierParty/cac:Party | cac:DespatchSupplierParty/cac:Party', 'party')}</td>
<td class="right"><h1>${TITLE}</h1><p class="quiet">${value('cbc:ID')}</p></td>
<td class="right" style="width: 42mm"><svg xmlns="http://www.w3.org/2000/svg" width="35mm" height="35mm" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path stroke="#000" d="${path}"/></svg></td>
</tr></table>
<table><tr>
<td><p class="quiet">Sayın</p>${shown('cac:AccountingCustomerParty/cac:Party | cac:DeliveryCustomerParty/cac:Party', 'party')}</td>
<td class="side"><table class="pairs">${FACTS}</table></td>
</tr></table>
${LINES}
<table><tr><td>${NOTES}</td><td class="side"><table class="pairs">${TOTALS}</table></td></tr></table>
</body></html>
</xsl:template>
</xsl:stylesheet>
`;
}
