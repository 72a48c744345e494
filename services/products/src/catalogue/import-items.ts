import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  ITEM_KIND_NAMES,
  ItemSaved,
  itemsImport,
  Refusal,
  STOCK_CLASS_NAMES,
  type ImportRow,
  type ItemInput,
} from '@ta/contracts';
import {
  divideHalfUp,
  formatMoney,
  formatNumber,
  formatPercent,
  HUNDRED_PERCENT,
  percent,
  quantity,
  sortKey,
  UNIT_NAMES,
  unitPrice,
} from '@ta/domain';
import {
  defineImporter,
  differences,
  invalidField,
  newValues,
  type Comparison,
  type Reader,
  type Verdict,
} from '@ta/service-kit';
import { checkUnitIsFree } from '../recipes/unit-guard';
import { categorySpeller } from './categories';
import { Items, presentItem, type ItemRecord } from './item.model';
import {
  barcodeTaken,
  blankItem,
  changedItem,
  checkFrozenFields,
  defaultVatRate,
  type ItemFacts,
} from './save-item';

type Row = ImportRow<typeof itemsImport.fields>;

const DRAFTED_AT_ONCE = 100;

const showPrice = (price: bigint): string => formatMoney(unitPrice.format(price));

const COMPARED: Comparison<ItemRecord> = {
  name: ['Ad', String],
  unit: ['Birim', (unit) => UNIT_NAMES[unit]],
  vatRate: ['KDV', formatPercent],
  salePrice: ['Satış fiyatı', showPrice],
  purchasePrice: ['Alış fiyatı', showPrice],
  barcode: ['Barkod', String],
  otherBarcodes: 'Ek barkodlar',
  category: ['Kategori', String],
  minimumStock: ['Asgari stok', (least) => formatNumber(quantity.format(least))],
  stockClass: ['Stok sınıfı', (stockClass) => STOCK_CLASS_NAMES[stockClass]],
};

const withoutVat = (price: string, rate: string): string =>
  unitPrice.format(
    divideHalfUp(unitPrice.parse(price) * HUNDRED_PERCENT, HUNDRED_PERCENT + percent.parse(rate)),
  );

/** A blank cell leaves its field alone, and the card keeps its own spelling of its code. */
function changesIn(row: Row, before: ItemFacts): Partial<ItemInput> {
  const { name, barcode, otherBarcodes, category, salePriceWithVat, minimumStock } = row;
  return {
    ...newValues(before, { name, barcode, otherBarcodes, category }),
    kind: row.kind,
    stockClass: row.stockClass,
    unit: row.unit,
    vatRate: row.vatRate,
    minimumStock: minimumStock && (quantity.parse(minimumStock) > 0n ? minimumStock : null),
    salePrice:
      row.salePrice ?? (salePriceWithVat && withoutVat(salePriceWithVat, row.vatRate ?? before.vatRate)),
    purchasePrice: row.purchasePrice,
  };
}

function describeNew({ kind, unit, vatRate, salePrice }: ItemRecord): string {
  const price = salePrice === null ? [] : [showPrice(salePrice)];
  const what = kind === 'service' ? [ITEM_KIND_NAMES.service] : [];
  return [...what, UNIT_NAMES[unit], `KDV ${formatPercent(vatRate)}`, ...price].join(' · ');
}

async function barcodeOwners(reader: Reader, rows: readonly Row[]): Promise<Map<string, ItemRecord>> {
  const barcodes = rows.flatMap(({ barcode = [], otherBarcodes = [] }) => otherBarcodes.concat(barcode));
  if (barcodes.length === 0) return new Map();
  const owners = await reader.db(Items).find({ barcodes: { $in: barcodes } });
  return new Map(owners.flatMap((owner) => owner.barcodes.map((barcode) => [barcode, owner])));
}

export const itemsImporter = defineImporter(itemsImport, async (ctx) => {
  // A purchase entered a moment ago must already count as a move.
  await ctx.freshen('sales');
  const vatRate = await defaultVatRate(ctx);
  const spell = await categorySpeller(ctx);
  const applied = (before: ItemFacts, changes: Partial<ItemInput>): ItemRecord =>
    changedItem(before, { ...changes, category: changes.category && spell(changes.category) });

  function newCard(row: Row): ItemRecord {
    if (!row.name) throw invalidField('name', 'Yeni bir kart için ürün adı gereklidir');
    const blank = blankItem({ code: row.code, name: '', vatRate }, ctx.now());
    return applied(blank, changesIn(row, blank));
  }

  async function changedCard(reader: Reader, row: Row, current: ItemRecord): Promise<ItemRecord> {
    const changes = changesIn(row, current);
    checkFrozenFields(current, changes);
    if (row.unit && row.unit !== current.unit) await checkUnitIsFree(reader, current);
    return applied(current, changes);
  }

  /** Each row's card in case it is new, made ahead so that the transaction need not wait for it. */
  const drafts = new WeakMap<Row, ItemRecord>();

  return {
    async prepare(rows) {
      for (const [index, row] of rows.entries()) {
        if (index % DRAFTED_AT_ONCE === 0) await yieldToOthers();
        try {
          if (row.name) drafts.set(row, newCard(row));
        } catch (error) {
          // The row is refused when its turn comes.
          if (!(error instanceof Refusal)) throw error;
        }
      }
    },

    async plan(reader, rows) {
      const existing = await reader
        .db(Items)
        .find({ sortCode: { $in: rows.map(({ code }) => sortKey(code)) } });
      const byCode = new Map(existing.map((item) => [item.sortCode, item]));
      const owners = await barcodeOwners(reader, rows);

      return async (row): Promise<Verdict<ItemRecord>> => {
        const current = byCode.get(sortKey(row.code));
        const item = current ? await changedCard(reader, row, current) : (drafts.get(row) ?? newCard(row));
        for (const barcode of item.barcodes) {
          const owner = owners.get(barcode);
          if (owner && owner._id !== item._id) throw barcodeTaken(item, barcode, owner);
        }

        const about = {
          label: `${item.code} · ${item.name}`,
          claims: { code: item.sortCode, barcode: item.barcodes },
        };
        if (!current) return { ...about, outcome: 'created', change: item, detail: () => describeNew(item) };
        const detail = differences(current, item, COMPARED);
        return detail
          ? { ...about, outcome: 'updated', change: item, detail }
          : { ...about, outcome: 'unchanged' };
      };
    },

    async write(tx, items: ItemRecord[]) {
      await tx.db(Items).saveAll(items);
      for (const item of items) tx.emit(ItemSaved, presentItem(item));
    },
  };
});
