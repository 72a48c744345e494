import { movingInApi, NO_MOVING_DATE, openingStockImport, type ImportRow } from '@ta/contracts';
import {
  abs,
  extend,
  formatDate,
  formatMoney,
  formatNumber,
  money,
  quantity,
  sortKey,
  sumBy,
  UNIT_NAMES,
  unitPrice,
  fold,
  type Money,
} from '@ta/domain';
import { conflict, defineImporter, invalidField, type Verdict } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { checkAvailable } from '../holds/availability';
import { checkWorth } from '../stock/known-cost';
import { checkMonthIsOpen } from '../stock/month-lock';
import { checkStocked } from '../stock/move-goods';
import { Warehouses, type WarehouseRecord } from '../warehouses/warehouse.model';
import { readStandingLines, shelfOf, type OpeningLine } from './opening-lines';
import { postOpeningStock } from './post-opening-stock';

type Row = ImportRow<typeof openingStockImport.fields>;

const CHUNK_ROWS = 250;
/** A list that shows both has rounded its unit cost, by half a kuruş at most. */
const ROUNDING = unitPrice.parse('0.005');

const lira = (amount: Money): string => formatMoney(money.format(amount));

const describe = (line: Pick<OpeningLine, 'quantity' | 'value'>, { unit }: ItemRecord): string =>
  `${formatNumber(quantity.format(line.quantity))} ${UNIT_NAMES[unit]}, ${lira(line.value)}`;

function valueOf(row: Row): Money {
  const count = quantity.parse(row.quantity);
  const extended = row.unitCost === undefined ? undefined : extend(count, unitPrice.parse(row.unitCost));
  const value = row.value === undefined ? extended : money.parse(row.value);
  if (count === 0n && value) throw invalidField('value', 'Miktarı sıfır olan stoğun değeri olamaz');
  if (count === 0n) return 0n;
  if (value === undefined) throw invalidField('unitCost', 'Birim maliyet ya da toplam maliyet giriniz');
  if (extended !== undefined && abs(value - extended) > extend(count, ROUNDING) + 1n)
    throw invalidField('value', `Miktar × birim maliyet ${lira(extended)} ediyor; toplam ise ${lira(value)}`);
  return value;
}

function warehouseOf(warehouses: WarehouseRecord[], name: string | undefined): WarehouseRecord {
  const found = warehouses.find((each) => (name ? fold(each.name) === fold(name) : each.isDefault));
  if (!found)
    throw invalidField('warehouse', `"${name ?? ''}" adında bir depo yok; önce Depolar sayfasından açın`);
  return found;
}

export const openingStockImporter = defineImporter(openingStockImport, async (ctx) => {
  const [{ date }] = await Promise.all([ctx.call(movingInApi.getMovingDate, {}), ctx.freshen('sales')]);
  if (!date) throw conflict('moving-in/no-date', NO_MOVING_DATE);
  await checkMonthIsOpen(ctx, date);

  return {
    chunkRows: CHUNK_ROWS,

    async plan(reader, rows) {
      const codes = rows.map(({ code }) => code);
      const byCode = await reader.db(Items).find({ sortCode: { $in: codes.map(sortKey) } });
      const known = new Set(byCode.map(({ sortCode }) => sortCode));
      const unknown = codes.filter((code) => !known.has(sortKey(code)));
      const byBarcode = unknown.length > 0 ? await reader.db(Items).find({ barcodes: { $in: unknown } }) : [];
      const items = new Map([
        ...byBarcode.flatMap((item) => item.barcodes.map((barcode) => [sortKey(barcode), item] as const)),
        ...byCode.map((item) => [item.sortCode, item] as const),
      ]);
      const warehouses = await reader.db(Warehouses).find({ isArchived: false });
      const standing = await readStandingLines(
        reader,
        [...items.values()].map(({ _id }) => _id),
      );

      return async (row): Promise<Verdict<OpeningLine>> => {
        const item = items.get(sortKey(row.code));
        if (!item) throw invalidField('code', `"${row.code}" kodlu bir ürün yok; önce ürünleri aktarın`);
        if (row.unit && row.unit !== item.unit)
          throw invalidField('unit', `${item.name} stoğu ${UNIT_NAMES[item.unit]} olarak tutuluyor`);
        const warehouse = warehouseOf(warehouses, row.warehouse);
        const line = {
          itemId: item._id,
          warehouseId: warehouse._id,
          quantity: quantity.parse(row.quantity),
          value: valueOf(row),
        };
        const about = {
          label: `${item.code} · ${item.name} · ${warehouse.name}`,
          claims: { code: shelfOf(line) },
        };

        const earlier = standing.get(shelfOf(line)) ?? [];
        const before = {
          quantity: sumBy(earlier, (each) => each.quantity),
          value: sumBy(earlier, (each) => each.value),
        };
        if (before.quantity === line.quantity && before.value === line.value)
          return { ...about, outcome: 'unchanged' };
        checkStocked(item, 'code');
        checkWorth({ amount: line.value, atAverage: false }, item, 'quantity');
        const other = earlier.find(({ document }) => document.date !== date)?.document;
        if (other) {
          const detail = `Açılış stoğu ${formatDate(other.date)} tarihli ${other.number} fişiyle girilmiş; önce o fişi iptal edin`;
          throw invalidField('code', detail);
        }
        if (line.quantity < before.quantity) {
          const lowered = { item, quantity: before.quantity - line.quantity, path: 'quantity' };
          await checkAvailable(reader, { date, warehouse }, [lowered]);
        }
        return earlier.length === 0
          ? { ...about, outcome: 'created', change: line, detail: describe(line, item) }
          : {
              ...about,
              outcome: 'updated',
              change: line,
              detail: `${describe(before, item)} → ${describe(line, item)}`,
            };
      };
    },

    write: (tx, lines: OpeningLine[]) => postOpeningStock(tx, date, lines),
  };
});
