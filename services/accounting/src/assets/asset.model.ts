import type { AssetAccount, AssetState, DepreciationAccount, FirstYear } from '@ta/contracts';
import { searchWords, sumBy } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

export const Assets = defineModel(
  'assets',
  {
    number: field.text(),
    name: field.text(),
    account: field.text<AssetAccount>(),
    acquiredOn: field.text(),
    cost: field.scaled(),
    years: field.integer(),
    firstYear: field.text<FirstYear>(),
    expenseAccount: field.text<DepreciationAccount>(),
    broughtForward: field.scaled(),
    note: field.nullable(field.text()),
    charges: field.list(field.object({ date: field.text(), amount: field.scaled() })),
    disposal: field.nullable(field.object({ date: field.text(), proceeds: field.scaled() })),
    /** What was brought forward and every charge since. */
    accumulated: field.scaled(),
    state: field.text<AssetState>(),
    words: field.list(field.text()),
    version: field.integer(),
  },
  [[{ number: 1, _id: 1 }], [{ state: 1, acquiredOn: 1 }]],
);

export type AssetRecord = RecordOf<typeof Assets>;

export const getAsset = (reader: Reader, id: string): Promise<AssetRecord> =>
  reader.db(Assets).get(id, 'Sabit kıymet');

/** The next version of an asset as it is stored, with what follows from its facts. */
export function nextAssetOf(facts: Omit<AssetRecord, 'accumulated' | 'state' | 'words'>): AssetRecord {
  const accumulated = facts.broughtForward + sumBy(facts.charges, (charge) => charge.amount);
  const whileHeld = accumulated === facts.cost ? 'depreciated' : 'active';
  return {
    ...facts,
    accumulated,
    state: facts.disposal ? 'disposed' : whileHeld,
    words: searchWords(facts.name, facts.number),
    version: facts.version + 1,
  };
}
