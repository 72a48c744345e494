import type { AssetDetail, DisposalInput, SourceDocument } from '@ta/contracts';
import { formatDate, formatMonth, money, monthOf, startOfMonth } from '@ta/domain';
import { conflict, type Context } from '@ta/service-kit';
import { swapSides } from '../ledger/draft-lines';
import { postEntry } from '../ledger/post-entry';
import { checkMonthOpen } from '../periods/period-lock.model';
import { chargeDue, chargeLines, disposalLines } from './asset-entries';
import { getAsset, nextAssetOf, type AssetRecord } from './asset.model';
import { saveAsset } from './register';

const sourceOf = ({ _id: id, number }: AssetRecord): SourceDocument => ({ type: 'fixed-asset', id, number });

/** First charges whatever the months before the disposal's own still lack. */
export function disposeOfAsset(ctx: Context, id: string, input: DisposalInput): Promise<AssetDetail> {
  const { date } = input;
  const proceeds = money.parse(input.proceeds ?? '0');
  return ctx.command(async (tx) => {
    const held = await getAsset(tx, id);
    checkDisposable(held, date);
    await checkMonthOpen(tx, date);

    const amount = chargeDue(held, monthOf(startOfMonth(date, -1)));
    const charges = amount > 0n ? [...held.charges, { date, amount }] : held.charges;
    const asset = nextAssetOf({ ...held, charges, disposal: { date, proceeds } });
    const heading = { date, source: sourceOf(asset), partyId: null };
    await postEntry(tx, {
      ...heading,
      kind: 'depreciation',
      description: `${asset.name}: çıkışa kadarki amortisman`,
      lines: chargeLines(asset, amount),
    });
    await postEntry(tx, {
      ...heading,
      kind: 'asset-disposal',
      description: `${asset.name} ${proceeds > 0n ? 'satıldı' : 'hurdaya ayrıldı'}`,
      lines: disposalLines(asset, proceeds),
    });
    return saveAsset(tx, asset, 'asset.disposed', 'elden çıkarıldı');
  });
}

function checkDisposable({ disposal, acquiredOn, charges }: AssetRecord, date: string): void {
  if (disposal) {
    throw conflict(
      'asset/disposed',
      `Bu sabit kıymet ${formatDate(disposal.date)} tarihinde elden çıkarılmış`,
    );
  }
  if (date < acquiredOn) {
    const detail = `Çıkış tarihi alış tarihinden (${formatDate(acquiredOn)}) önce olamaz`;
    throw conflict('asset/too-early', detail, 'date');
  }
  const later = charges.findLast((charge) => monthOf(charge.date) > monthOf(date));
  if (later) {
    const detail = `${formatMonth(later.date)} amortismanı ayrılmış; o aydan önceki bir tarih seçilemez`;
    throw conflict('asset/too-early', detail, 'date');
  }
}

export function reinstateAsset(ctx: Context, id: string): Promise<AssetDetail> {
  return ctx.command(async (tx) => {
    const asset = await getAsset(tx, id);
    if (!asset.disposal) throw conflict('asset/not-disposed', 'Bu sabit kıymet elden çıkarılmamış');
    const { date, proceeds } = asset.disposal;
    await checkMonthOpen(tx, date);
    await postEntry(tx, {
      kind: 'asset-disposal',
      date,
      description: `${asset.name}: çıkış geri alındı`,
      source: { ...sourceOf(asset), cancellation: true },
      partyId: null,
      lines: swapSides(disposalLines(asset, proceeds)),
    });
    return saveAsset(tx, nextAssetOf({ ...asset, disposal: null }), 'asset.reinstated', 'çıkışı geri alındı');
  });
}
