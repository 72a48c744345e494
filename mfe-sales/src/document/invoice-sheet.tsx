import { allOf, type Invoice, type InvoiceLine, type TaxIdentity } from '@ta/contracts';
import {
  findWithholding,
  formatDate,
  formatNumber,
  formatPercent,
  money,
  sumBy,
  UNIT_NAMES,
} from '@ta/domain';
import { Amount, Blank, Card, DataTable, Facts, TextLink, useCan, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { TERMS } from '../directions';
import { PayTo } from './pay-to';
import { TotalsList } from './totals-list';

const quantityOf = (line: InvoiceLine): string => `${formatNumber(line.quantity)} ${UNIT_NAMES[line.unit]}`;
const discountsOf = (line: InvoiceLine): string => line.discountRates.map(formatPercent).join(' + ');

function taxCodeOf({ withholdingCode, exemptionCode }: InvoiceLine): string | null {
  const withholding = findWithholding(withholdingCode);
  if (withholding) return `Tevkifat ${withholding.tenths}/10 (${withholding.code})`;
  return exemptionCode && `İstisna ${exemptionCode}`;
}

function Product({ line }: { line: InvoiceLine }): ReactNode {
  const taxCode = taxCodeOf(line);
  return (
    <div className="py-1.5 whitespace-normal">
      {line.name} <span className="text-xs whitespace-nowrap text-faint">{line.code}</span>
      <div className="text-xs font-normal text-muted md:hidden">
        {quantityOf(line)} × <Amount value={line.unitPrice} />
        {line.discountRates.length > 0 && ` · iskonto ${discountsOf(line)}`} · KDV{' '}
        {formatPercent(line.vatRate)}
      </div>
      {taxCode && <div className="text-xs font-normal text-muted">{taxCode}</div>}
    </div>
  );
}

const COLUMNS: Column<InvoiceLine>[] = [
  { header: 'Ürün / hizmet', grow: true, cell: (line) => <Product line={line} /> },
  { header: 'Miktar', numeric: true, from: 'md', cell: quantityOf },
  { header: 'Birim fiyat', numeric: true, from: 'md', cell: (line) => <Amount value={line.unitPrice} /> },
  { header: 'İskonto', numeric: true, from: 'md', cell: (line) => discountsOf(line) || <Blank /> },
  { header: 'KDV', numeric: true, from: 'md', cell: (line) => formatPercent(line.vatRate) },
  { header: 'Tutar', numeric: true, cell: (line) => <Amount value={line.amount} /> },
];

function Identity({
  label,
  identity,
  href,
}: {
  label: string;
  identity: TaxIdentity;
  href?: string;
}): ReactNode {
  const { name, address, taxOffice, taxNumber } = identity;
  const place = [address.district, address.city].filter(Boolean).join(' / ');
  const taxLabel = taxNumber?.length === 11 ? 'TCKN' : 'VKN';
  const tax = [taxOffice && `Vergi dairesi: ${taxOffice}`, taxNumber && `${taxLabel}: ${taxNumber}`];
  return (
    <div className="min-w-0 text-table break-words text-muted">
      <div className="mb-1 text-xs text-faint">{label}</div>
      <div className="mb-0.5 text-sm font-semibold text-ink">
        {href ? <TextLink to={href}>{name}</TextLink> : name}
      </div>
      {[address.street, place, ...tax].map((text, index) => text && <div key={index}>{text}</div>)}
    </div>
  );
}

export function InvoiceSheet({ invoice }: { invoice: Invoice }): ReactNode {
  const can = useCan();
  const { direction, lines, supplierNumber } = invoice;
  const facts: [string, string][] = [
    ['Fatura tarihi', formatDate(invoice.date)],
    ['Vade', formatDate(invoice.dueDate)],
    ['Fiyatlar', invoice.pricesIncludeVat ? 'KDV dahil' : 'KDV hariç'],
  ];
  if (supplierNumber) facts.unshift(['Fatura no', supplierNumber]);

  return (
    <Card flush>
      <div className="grid items-start gap-5 border-b p-4 md:grid-cols-[1fr_1fr_auto]">
        <Identity
          label={TERMS[direction].party}
          identity={invoice.party}
          href={can(allOf('customers:view')) ? `/modules/customers/${invoice.partyId}` : undefined}
        />
        <Identity label={direction === 'sale' ? 'Satıcı' : 'Alıcı'} identity={invoice.company} />
        <Facts facts={facts} />
      </div>
      <DataTable
        label="Fatura satırları"
        columns={COLUMNS}
        rows={lines}
        rowHref={can(allOf('products:view')) ? (line) => `/products/${line.productId}` : undefined}
      />
      <div className="grid gap-x-8 gap-y-4 border-t p-4 sm:grid-cols-[minmax(0,1fr)_19rem]">
        {invoice.note && (
          <p className="text-table break-words whitespace-pre-line text-muted">{invoice.note}</p>
        )}
        <div className="sm:col-start-2">
          <TotalsList
            {...invoice}
            subtotal={money.format(sumBy(lines, (line) => money.parse(line.amount)))}
          />
        </div>
      </div>
      {direction === 'sale' && <PayTo />}
    </Card>
  );
}
