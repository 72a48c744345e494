import { hash } from 'node:crypto';
import { hasBarcode, type CatalogueItem, type InboxMatch } from '@ta/contracts';
import { fold } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ItemCopies } from '../../documents/references';
import { LineChoices, type Side } from '../inbox.model';
import type { StatedInvoice, StatedLine } from '../reading/stated-invoice';

/** Where a choice is remembered: by code and name, then by the code alone, which outlives a change of wording. */
export function choiceKeysOf(reader: Reader, { seller }: StatedInvoice, line: StatedLine): string[] {
  const { sellersCode, name, unit } = line;
  const ways = [[sellersCode, fold(name)], ...(sellersCode ? [[sellersCode]] : [])];
  return ways.map((way) =>
    hash(
      'sha256',
      JSON.stringify([reader.companyId, seller.taxNumber ?? seller.name, unit, way]),
      'base64url',
    ),
  );
}

export const isComplete = (match: InboxMatch | null): boolean => Boolean(match?.unitFactor);

/** What each line is in our catalogue: as a user once chose, or else by our code, the barcode or the exact name. */
export async function matchLines(
  reader: Reader,
  invoice: StatedInvoice,
  lines: readonly StatedLine[],
  { isOwn, direction }: Side,
): Promise<(InboxMatch | null)[]> {
  const ourCodeOf = (line: StatedLine): string | null => (isOwn ? line.sellersCode : line.buyersCode);
  const keys = lines.map((line) => choiceKeysOf(reader, invoice, line));
  const choices = await reader.db(LineChoices).mapByIds(keys.flat());
  const chosenItems = await ItemCopies.read(
    reader,
    [...choices.values()].flatMap(({ productId }) => productId ?? []),
  );
  const barcodes = { $in: lines.flatMap(({ barcode }) => barcode ?? []) };
  const alike = await reader.db(ItemCopies.model).find({
    'data.archived': false,
    $or: [
      { 'data.code': { $in: lines.flatMap((line) => ourCodeOf(line) ?? []) } },
      { 'data.name': { $in: lines.map(({ name }) => name) } },
      { 'data.barcode': barcodes },
      { 'data.otherBarcodes': barcodes },
    ],
  });

  return lines.map((line, index): InboxMatch | null => {
    const choice = keys[index]?.map((key) => choices.get(key)).find(Boolean);
    if (choice) {
      const { account, productId, unitFactor } = choice;
      if (account && direction === 'purchase')
        return { product: null, account, unitFactor: '1', by: 'choice' };
      const item = chosenItems.get(productId ?? '');
      return item && !item.archived ? matchOf(item, line, 'choice', unitFactor) : null;
    }
    const tests: [InboxMatch['by'], (item: CatalogueItem) => boolean][] = [
      ['code', ({ code }) => code === ourCodeOf(line)],
      ['barcode', (item) => line.barcode !== null && hasBarcode(item, line.barcode)],
      ['name', ({ name }) => name === line.name],
    ];
    for (const [by, fits] of tests) {
      const [only, another] = alike.filter(({ data }) => fits(data));
      if (only && !another) return matchOf(only.data, line, by, null);
    }
    return null;
  });
}

function matchOf(
  item: CatalogueItem,
  line: StatedLine,
  by: InboxMatch['by'],
  chosenFactor: string | null,
): InboxMatch {
  const { id, code, name, unit, kind, otherUnits = [] } = item;
  const needsNone = line.unit === null || line.unit === unit || kind === 'service';
  const known = otherUnits.find((other) => other.unit === line.unit)?.factor ?? (needsNone ? '1' : null);
  return { product: { id, code, name, unit }, account: null, unitFactor: chosenFactor ?? known, by };
}
