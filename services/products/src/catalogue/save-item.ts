import {
  DEFAULT_STOCK_CLASS,
  ItemSaved,
  type Item,
  type ItemChanges,
  type ItemInput,
  type Refusal,
} from '@ta/contracts';
import {
  formatNumber,
  GENERAL_VAT_RATE,
  NO_STOCK,
  quantity,
  searchWords,
  sortKey,
  UNIT_NAMES,
  unitPrice,
} from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  CompanyCopies,
  conflict,
  invalidField,
  newId,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { checkUnitIsFree } from '../recipes/unit-guard';
import { spellCategory } from './categories';
import { Items, presentItem, type ItemRecord } from './item.model';

export type ItemFacts = Omit<ItemRecord, 'barcodes' | 'sortCode' | 'sortName' | 'words'>;

/** The company's own default, even if it was set a moment ago. */
export async function defaultVatRate(ctx: Context): Promise<string> {
  await ctx.freshen('identity');
  const company = await CompanyCopies.findOne(ctx, ctx.companyId);
  return String(company?.settings.taxRate ?? GENERAL_VAT_RATE);
}

export function blankItem(
  { code, name, vatRate }: Pick<ItemFacts, 'code' | 'name' | 'vatRate'>,
  now: Date,
): ItemFacts {
  return {
    _id: newId(),
    code,
    name,
    kind: 'goods',
    stockClass: DEFAULT_STOCK_CLASS,
    unit: 'C62',
    otherUnits: [],
    vatRate,
    barcode: null,
    otherBarcodes: [],
    category: null,
    minimumStock: null,
    archived: false,
    imageIds: [],
    salePrice: null,
    purchasePrice: null,
    version: 0,
    createdAt: now,
    stock: NO_STOCK,
    levels: [],
    moveCount: 0,
    lastMoveDate: null,
  };
}

export async function createItem(ctx: Context, input: ItemInput): Promise<Item> {
  const vatRate = input.vatRate ?? (await defaultVatRate(ctx));
  return ctx.command(async (tx) => {
    const item = await saveItem(tx, blankItem({ ...input, vatRate }, tx.now), input);
    tx.audit({ action: 'item.created', recordId: item.id, summary: `${item.name} ürün kartı açıldı` });
    return item;
  });
}

export async function updateItem(
  ctx: Context,
  id: string,
  { version, ...changes }: ItemChanges,
): Promise<Item> {
  // A purchase entered a moment ago must already count as a move.
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const current = await tx.db(Items).get(id, 'Ürün');
    checkVersion(current, version);
    checkFrozenFields(current, changes);
    if (changes.unit && changes.unit !== current.unit) await checkUnitIsFree(tx, current);
    const item = await saveItem(tx, current, changes);
    tx.audit({ action: 'item.updated', recordId: id, summary: `${item.name} ürün kartı güncellendi` });
    return item;
  });
}

export async function setArchived(ctx: Context, id: string, archived: boolean): Promise<Item> {
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const current = await tx.db(Items).get(id, 'Ürün');
    if (current.archived === archived) return presentItem(current);
    if (archived && current.stock.quantity > 0n) {
      const left = `${formatNumber(quantity.format(current.stock.quantity))} ${UNIT_NAMES[current.unit]}`;
      throw conflict('item/in-stock', `${current.name} arşivlenemez: stokta ${left} var`);
    }
    tx.audit({
      action: archived ? 'item.archived' : 'item.restored',
      recordId: id,
      summary: `${current.name} ürün kartı ${archived ? 'arşivlendi' : 'arşivden çıkarıldı'}`,
    });
    return saveItem(tx, { ...current, archived }, {});
  });
}

/** A return or a cancellation cannot be refused, and goods in the archive could be neither sold nor counted. */
export async function restoreIfStocked(tx: Transaction, id: string): Promise<void> {
  const item = await tx.db(Items).get(id, 'Ürün');
  if (item.stock.quantity === 0n) return;
  tx.audit({
    action: 'item.restored',
    recordId: id,
    summary: `${item.name} ürün kartı, stoğa mal girdiği için arşivden çıkarıldı`,
  });
  await saveItem(tx, { ...item, archived: false }, {});
}

export function checkFrozenFields(
  item: ItemRecord,
  { kind = item.kind, unit = item.unit, stockClass = item.stockClass }: Partial<ItemInput>,
): void {
  // Sales issues from its own copy of the item, which may lag. Were the kind to change, an invoice
  // could take out goods that were never held.
  if (kind !== item.kind) {
    throw conflict('item/kind-fixed', 'Kartın türü sonradan değiştirilemez; yeni bir kart açın', 'kind');
  }
  if (stockClass !== item.stockClass && item.moveCount > 0) {
    const detail = `${item.name} stok hareketi gördüğü için stok sınıfı değiştirilemez`;
    throw conflict('item/class-fixed', detail, 'stockClass');
  }
  // Only goods in stock can be held, so this covers holds too.
  if (unit !== item.unit && item.moveCount > 0) {
    throw conflict(
      'item/unit-fixed',
      `${item.name} stok hareketi gördüğü için birimi değiştirilemez`,
      'unit',
    );
  }
}

const parsePrice = (price: string | null | undefined): bigint | null | undefined =>
  price == null ? price : unitPrice.parse(price);

/** The card after some changes, checked against every rule that needs no other card. */
export function changedItem(
  before: ItemFacts,
  { salePrice, purchasePrice, otherUnits, minimumStock, ...changes }: Partial<ItemInput>,
): ItemRecord {
  const facts = applyChanges(before, {
    ...changes,
    otherUnits: otherUnits?.map(({ unit, factor }) => ({
      unit,
      factor: quantity.format(quantity.parse(factor)),
    })),
    minimumStock: minimumStock == null ? minimumStock : quantity.parse(minimumStock),
    salePrice: parsePrice(salePrice),
    purchasePrice: parsePrice(purchasePrice),
    version: before.version + 1,
  });
  const barcodes = [...(facts.barcode ? [facts.barcode] : []), ...facts.otherBarcodes];
  const record: ItemRecord = {
    ...facts,
    barcodes,
    sortCode: sortKey(facts.code),
    sortName: sortKey(facts.name),
    words: searchWords(facts.name, facts.code, ...barcodes),
  };
  if (record.kind === 'service' && record.minimumStock !== null)
    throw invalidField('minimumStock', 'Hizmette stok tutulmadığı için asgari stok girilemez');
  checkOtherUnits(record);
  const repeated = barcodes.find((each, index) => barcodes.indexOf(each) < index);
  if (repeated) throw invalidField('otherBarcodes', `${repeated} barkodu bu kartta iki kez yazılmış`);
  return record;
}

async function saveItem(tx: Transaction, before: ItemFacts, changes: Partial<ItemInput>): Promise<Item> {
  const category = changes.category && (await spellCategory(tx, before._id, changes.category));
  const record = changedItem(before, { ...changes, category });
  await checkUnique(tx, record);
  await tx.db(Items).save(record);
  const item = presentItem(record);
  tx.emit(ItemSaved, item);
  return item;
}

function checkOtherUnits({ unit: ownUnit, otherUnits }: ItemRecord): void {
  const taken = new Set([ownUnit]);
  for (const [index, { unit }] of (otherUnits ?? []).entries()) {
    if (taken.has(unit)) {
      throw invalidField(`otherUnits.${index}.unit`, `Bu birim (${UNIT_NAMES[unit]}) kartta zaten tanımlı`);
    }
    taken.add(unit);
  }
}

export function barcodeTaken(item: ItemRecord, barcode: string, owner: ItemRecord): Refusal {
  const path = barcode === item.barcode ? 'barcode' : 'otherBarcodes';
  return conflict('item/barcode-taken', `${barcode} barkodu ${owner.name} kartında kullanılıyor`, path);
}

async function checkUnique(tx: Transaction, item: ItemRecord): Promise<void> {
  const { _id, code, sortCode, barcodes } = item;
  const sameCode = await tx.db(Items).findOne({ sortCode, _id: { $ne: _id } });
  if (sameCode)
    throw conflict('item/code-taken', `${code} stok kodu ${sameCode.name} kartında kullanılıyor`, 'code');

  for (const each of barcodes) {
    const owner = await tx.db(Items).findOne({ barcodes: each, _id: { $ne: _id } });
    if (owner) throw barcodeTaken(item, each, owner);
  }
}
