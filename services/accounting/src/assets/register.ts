import { MAX_ASSETS, type AssetDetail, type AssetInput, type Done } from '@ta/contracts';
import { formatNumber, money } from '@ta/domain';
import {
  checkVersion,
  conflict,
  invalidField,
  newId,
  nextInSequence,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { Assets, getAsset, nextAssetOf, type AssetRecord } from './asset.model';
import { presentAssetDetail } from './present-asset';

/** What its postings were worked out from. */
const TERMS = [
  'account',
  'acquiredOn',
  'cost',
  'years',
  'firstYear',
  'expenseAccount',
  'broughtForward',
] as const;

const hasPostings = ({ charges, disposal }: AssetRecord): boolean => charges.length > 0 || disposal !== null;

function factsOf(input: AssetInput): Pick<AssetRecord, (typeof TERMS)[number] | 'name' | 'note'> {
  const { name, account, acquiredOn, years, firstYear, expenseAccount, note = null } = input;
  const [cost, broughtForward] = [money.parse(input.cost), money.parse(input.broughtForward ?? '0')];
  if (broughtForward > cost) {
    throw invalidField('broughtForward', 'Devreden amortisman, maliyet bedelinden büyük olamaz');
  }
  return { name, account, acquiredOn, years, firstYear, expenseAccount, note, cost, broughtForward };
}

/** Stores an asset and audits it; `done` ends the Turkish sentence. */
export async function saveAsset(
  tx: Transaction,
  asset: AssetRecord,
  action: string,
  done: string,
): Promise<AssetDetail> {
  await tx.db(Assets).save(asset);
  tx.audit({ action, recordId: asset._id, summary: `${asset.number} ${asset.name} ${done}` });
  return presentAssetDetail(asset);
}

export function createAsset(ctx: Context, input: AssetInput): Promise<AssetDetail> {
  const facts = factsOf(input);
  return ctx.command(async (tx) => {
    if ((await tx.db(Assets).count({ state: { $ne: 'disposed' } })) >= MAX_ASSETS) {
      throw conflict(
        'asset/too-many',
        `En fazla ${formatNumber(String(MAX_ASSETS))} sabit kıymet tutulabilir`,
      );
    }
    const number = `SK-${String(await nextInSequence(tx, 'assets')).padStart(5, '0')}`;
    const asset = nextAssetOf({ ...facts, _id: newId(), number, charges: [], disposal: null, version: 0 });
    return saveAsset(tx, asset, 'asset.created', 'eklendi');
  });
}

export function replaceAsset(ctx: Context, id: string, input: AssetInput): Promise<AssetDetail> {
  const facts = factsOf(input);
  return ctx.command(async (tx) => {
    const asset = await getAsset(tx, id);
    checkVersion(asset, input.version);
    const changed = TERMS.find((term) => facts[term] !== asset[term]);
    if (changed && hasPostings(asset)) {
      const detail = 'Deftere kaydı geçmiş bir sabit kıymetin yalnızca adı ve notu değiştirilebilir';
      throw conflict('asset/has-postings', detail, changed);
    }
    return saveAsset(tx, nextAssetOf({ ...asset, ...facts }), 'asset.updated', 'güncellendi');
  });
}

export function deleteAsset(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const asset = await getAsset(tx, id);
    if (hasPostings(asset)) {
      throw conflict('asset/has-postings', 'Deftere kaydı geçmiş bir sabit kıymet silinemez; elden çıkarın');
    }
    await tx.db(Assets).delete({ _id: id });
    tx.audit({ action: 'asset.deleted', recordId: id, summary: `${asset.number} ${asset.name} silindi` });
    return { ok: true };
  });
}
