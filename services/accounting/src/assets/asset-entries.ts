import type { Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';
import type { AssetRecord } from './asset.model';
import { accumulatedBy } from './straight-line';

const GAIN_ON_DISPOSAL = '679';
const LOSS_ON_DISPOSAL = '689';

const accumulationAccountOf = ({ account }: AssetRecord): string =>
  account.startsWith('26') ? '268' : '257';

/** What the books lack by the end of a month. Nothing, if a later month has already made up for it. */
export function chargeDue(asset: AssetRecord, month: string): Money {
  const lacking = accumulatedBy(asset, month) - asset.accumulated;
  return lacking > 0n ? lacking : 0n;
}

export function chargeLines(asset: AssetRecord, amount: Money): DraftLine[] {
  return [
    { account: asset.expenseAccount, amount },
    { account: accumulationAccountOf(asset), amount: -amount },
  ];
}

export const resultOfDisposal = ({ cost, accumulated }: AssetRecord, proceeds: Money): Money =>
  proceeds - (cost - accumulated);

/** The asset's sales invoice has put the proceeds into sales, where they do not belong, so they are taken back out. */
export function disposalLines(asset: AssetRecord, proceeds: Money): DraftLine[] {
  const result = resultOfDisposal(asset, proceeds);
  return [
    { account: accumulationAccountOf(asset), amount: asset.accumulated },
    { account: ACCOUNT.sales, amount: proceeds },
    { account: asset.account, amount: -asset.cost },
    { account: result > 0n ? GAIN_ON_DISPOSAL : LOSS_ON_DISPOSAL, amount: -result },
  ];
}
