import { INVENTORY_REPORT_DAYS } from '@ta/contracts';
import { divideHalfUp, money, quantity, startOfMonth, type BusinessDate } from '@ta/domain';
import { conflict, type Reader } from '@ta/service-kit';
import type { ColumnKind, Table } from '@ta/table-reader';
import type { Source } from '../analysis/figures/examine';
import { Parties, Products } from '../projection/projection.model';
import { sumFacts } from '../projection/sum-facts';
import { inventoryPeriodOf, readHoldings } from './inventory-rows';
import { nameOfCategory, readSellerNames } from './names';

const MONTHS_OF_SALES = 12;
const DAYS_IN_MONTH = 30n;

type Column<Row> = [
  header: string,
  kind: ColumnKind | 'money',
  cell: (row: Row) => string | null | undefined,
];

/** The headers are those that the analysis knows from files. */
function tableOf<Row>(rows: Row[], columns: Column<Row>[], note: string): Table {
  return {
    name: null,
    lines: rows.map((_, index) => index + 1),
    columns: columns.map(([header, kind, cell]) => ({
      header,
      ...(kind === 'money' ? { kind: 'number', currency: 'TRY' } : { kind }),
      values: rows.map((row) => cell(row) ?? null),
    })),
    problems: [],
    notes: [note],
  };
}

/** A row for each document and product. A cancellation is added to its document, so that it is not taken for a return. */
export async function liveSales(reader: Reader, today: BusinessDate): Promise<Source> {
  type Keys = Record<'date' | 'number', string> & Record<'partyId' | 'sellerId' | 'productId', string | null>;
  const sums = await sumFacts<'net' | 'cost', Keys>(reader, {
    where: {
      partyId: { $exists: true },
      date: { $gte: startOfMonth(today, 1 - MONTHS_OF_SALES), $lte: today },
    },
    by: ['$source.id', '$productId'],
    sums: { net: '$net', cost: '$cost' },
    also: {
      date: { $min: '$date' },
      number: { $first: '$source.number' },
      ...Object.fromEntries(['partyId', 'sellerId', 'productId'].map((name) => [name, { $max: `$${name}` }])),
    },
  });
  const rows = sums
    .filter(({ net, cost }) => net !== 0n || cost !== 0n)
    .sort((a, b) => `${a.date}${a.number}`.localeCompare(`${b.date}${b.number}`));
  if (rows.length === 0) throw conflict('report/no-data', 'Son 12 ayda analiz edilecek satış yok.');

  const parties = await reader.db(Parties).mapByIds(rows.flatMap(({ partyId }) => partyId ?? []));
  const products = await reader.db(Products).mapByIds(rows.flatMap(({ productId }) => productId ?? []));
  const sellers = await readSellerNames(reader);
  const columns: Column<(typeof rows)[number]>[] = [
    ['Tarih', 'date', (row) => row.date],
    ['Belge no', 'text', (row) => row.number],
    ['Müşteri', 'text', (row) => parties.get(row.partyId ?? '')?.name],
    ['Ürün', 'text', (row) => products.get(row.productId ?? '')?.name],
    ['Kategori', 'text', (row) => nameOfCategory(products.get(row.productId ?? '')?.category ?? '')],
    ['Net satış', 'money', (row) => money.format(row.net)],
    ['Maliyet', 'money', (row) => money.format(row.cost)],
  ];
  // A ranking of one would say nothing.
  if (sellers.size > 1) columns.push(['Satıcı', 'text', (row) => sellers.get(row.sellerId ?? '')]);
  const note =
    'Son 12 ay, KDV hariç. İrsaliyeli satışın maliyeti irsaliyededir; alışlardan doğan maliyet farkları dahil değildir.';
  return { name: 'Satışlarım', table: tableOf(rows, columns, note) };
}

export async function liveStock(reader: Reader, today: BusinessDate): Promise<Source> {
  const holdings = await readHoldings(reader, inventoryPeriodOf({}, today));
  const rows = holdings.filter(({ product, quantity: inStock }) => !product.archived || inStock > 0n);
  if (rows.length === 0) throw conflict('report/no-data', 'Analiz edilecek stok yok.');
  const columns: Column<(typeof rows)[number]>[] = [
    ['Ürün', 'text', ({ product }) => `${product.name} (${product.code})`],
    ['Stok', 'number', (row) => quantity.format(row.quantity)],
    ['Asgari stok', 'number', ({ product }) => product.minimumStock ?? '0'],
    ['Stok değeri', 'money', (row) => money.format(row.value)],
    [
      'Aylık çıkış',
      'number',
      (row) => quantity.format(divideHalfUp(row.usedQuantity * DAYS_IN_MONTH, BigInt(row.days))),
    ],
  ];
  const note = `Aylık çıkış, son ${INVENTORY_REPORT_DAYS} günde satılan ve üretimde kullanılan miktarın ortalamasıdır.`;
  return { name: 'Stoklarım', table: tableOf(rows, columns, note) };
}
