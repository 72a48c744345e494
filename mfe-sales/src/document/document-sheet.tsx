import {
  allOf,
  FREIGHT_NAME,
  isFreight,
  type Currency,
  type DocumentLine,
  type TaxIdentity,
  type TradeDocument,
} from '@ta/contracts';
import {
  EXPENSE_ACCOUNTS,
  findWithholding,
  formatDate,
  formatMoney,
  formatNumber,
  formatPercent,
  UNIT_NAMES,
} from '@ta/domain';
import { Amount, Blank, Card, DataTable, Facts, TextLink, useCan, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { SIDES, supplierNumberLabelOf, TYPES } from '../kinds';
import { PayTo } from './pay-to';
import { shownTotalsOf, TotalsList } from './totals-list';

const quantityOf = (line: DocumentLine): string => `${formatNumber(line.quantity)} ${UNIT_NAMES[line.unit]}`;
const discountsOf = (line: DocumentLine): string => line.discountRates.map(formatPercent).join(' + ');

function remarksOf({
  account,
  unit,
  baseUnit,
  baseQuantity,
  withholdingCode,
  exemptionCode,
  unitCost,
}: DocumentLine): string {
  const withholding = findWithholding(withholdingCode);
  const expense = EXPENSE_ACCOUNTS.find(({ code }) => code === account);
  return [
    expense && `${expense.code} ${expense.name}`,
    isFreight({ account }) && FREIGHT_NAME,
    unitCost && `Birim maliyet ${formatMoney(unitCost)}`,
    unit !== baseUnit && `Toplam ${formatNumber(baseQuantity)} ${UNIT_NAMES[baseUnit]}`,
    withholding && `Tevkifat ${withholding.tenths}/10 (${withholding.code})`,
    exemptionCode && `İstisna ${exemptionCode}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Product({ line, currency }: { line: DocumentLine; currency: Currency }): ReactNode {
  return (
    <div className="py-1.5 whitespace-normal">
      {line.name} <span className="text-xs whitespace-nowrap text-faint">{line.code}</span>
      <div className="text-xs font-normal text-muted md:hidden">
        {quantityOf(line)} × <Amount currency={currency} value={line.unitPrice} />
        {line.discountRates.length > 0 && ` · iskonto ${discountsOf(line)}`} · KDV{' '}
        {formatPercent(line.vatRate)}
      </div>
      <div className="text-xs font-normal text-muted">{remarksOf(line)}</div>
    </div>
  );
}

const columnsIn = (currency: Currency): Column<DocumentLine>[] => [
  { header: 'Ürün / hizmet', grow: true, cell: (line) => <Product line={line} currency={currency} /> },
  { header: 'Miktar', numeric: true, from: 'md', cell: quantityOf },
  {
    header: 'Birim fiyat',
    numeric: true,
    from: 'md',
    cell: (line) => <Amount currency={currency} value={line.unitPrice} />,
  },
  { header: 'İskonto', numeric: true, from: 'md', cell: (line) => discountsOf(line) || <Blank /> },
  { header: 'KDV', numeric: true, from: 'md', cell: (line) => formatPercent(line.vatRate) },
  { header: 'Tutar', numeric: true, cell: (line) => <Amount currency={currency} value={line.amount} /> },
];

export function Identity({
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

function factsOf(document: TradeDocument): [string, string][] {
  const { supplierNumber, postingDate, invoiceBy, currency } = document;
  const { noun, dueLabel } = TYPES[document.type];
  const facts: ([string, string] | null)[] = [
    supplierNumber ? [supplierNumberLabelOf(document), supplierNumber] : null,
    [`${noun} tarihi`, formatDate(document.date)],
    postingDate ? ['Kayıt tarihi', formatDate(postingDate)] : null,
    dueLabel ? [dueLabel, formatDate(document.dueDate)] : null,
    invoiceBy ? ['Son fatura günü', formatDate(invoiceBy)] : null,
    document.warehouse && ['Depo', document.warehouse.name],
    ['Fiyatlar', document.pricesIncludeVat ? 'KDV dahil' : 'KDV hariç'],
    currency === 'TRY' ? null : ['Kur', `1 ${currency} = ${formatMoney(document.exchangeRate)}`],
  ];
  return facts.filter((fact) => fact !== null);
}

export function DocumentSheet({ document }: { document: TradeDocument }): ReactNode {
  const can = useCan();
  const { type, direction, lines, note } = document;
  const maySeeProducts = can(allOf('products:view'));
  return (
    <Card flush>
      <div className="grid items-start gap-5 border-b p-4 md:grid-cols-[1fr_1fr_auto]">
        <Identity
          label={SIDES[direction].party}
          identity={document.party}
          href={can(allOf('customers:view')) ? `/modules/customers/${document.partyId}` : undefined}
        />
        <Identity label={direction === 'sale' ? 'Satıcı' : 'Alıcı'} identity={document.company} />
        <Facts facts={factsOf(document)} />
      </div>
      <DataTable
        label={`${TYPES[type].noun} satırları`}
        columns={columnsIn(document.currency)}
        rows={lines}
        rowHref={({ productId }) => (productId && maySeeProducts ? `/products/${productId}` : undefined)}
      />
      <div className="grid gap-x-8 gap-y-4 border-t p-4 sm:grid-cols-[minmax(0,1fr)_19rem]">
        {note && <p className="text-table break-words whitespace-pre-line text-muted">{note}</p>}
        <div className="sm:col-start-2">
          <TotalsList {...shownTotalsOf(document)} />
        </div>
      </div>
      {direction === 'sale' && type !== 'delivery' && type !== 'return' && <PayTo />}
    </Card>
  );
}
