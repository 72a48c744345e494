import type { Asset, AssetDetail } from '@ta/contracts';
import { money } from '@ta/domain';
import { resultOfDisposal } from './asset-entries';
import type { AssetRecord } from './asset.model';
import { scheduleOf } from './straight-line';

export function presentAsset(asset: AssetRecord): Asset {
  const { _id: id, number, name, account, acquiredOn, years, firstYear, expenseAccount, disposal } = asset;
  return {
    id,
    number,
    name,
    account,
    acquiredOn,
    years,
    firstYear,
    expenseAccount,
    cost: money.format(asset.cost),
    broughtForward: money.format(asset.broughtForward),
    accumulated: money.format(asset.accumulated),
    bookValue: money.format(disposal ? 0n : asset.cost - asset.accumulated),
    note: asset.note,
    state: asset.state,
    disposal: disposal && {
      date: disposal.date,
      proceeds: money.format(disposal.proceeds),
      result: money.format(resultOfDisposal(asset, disposal.proceeds)),
    },
    version: asset.version,
  };
}

export function presentAssetDetail(asset: AssetRecord): AssetDetail {
  return {
    ...presentAsset(asset),
    schedule: scheduleOf(asset).map(({ year, amount, accumulated }) => ({
      year,
      amount: money.format(amount),
      accumulated: money.format(accumulated),
      bookValue: money.format(asset.cost - accumulated),
    })),
    charges: asset.charges.map(({ date, amount }) => ({ date, amount: money.format(amount) })),
  };
}
