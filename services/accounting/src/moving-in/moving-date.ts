import type { Done } from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader } from '@ta/service-kit';
import { STOCK_ACCOUNTS, underAny } from '../chart/codes';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import { checkMonthOpen } from '../periods/period-lock.model';
import { MovingIns, OpeningItems, type MovingInRecord } from './moving-in.model';

export async function setMovingDate(ctx: Context, date: BusinessDate): Promise<Done> {
  if (date > ctx.today()) throw invalidField('date', 'Devir tarihi ileri bir tarih olamaz');
  await ctx.freshen('products');
  return ctx.command(async (tx) => {
    const before = await tx.db(MovingIns).findById(tx.companyId);
    if (before?.date === date) return { ok: true };
    await checkMonthOpen(tx, date);
    if (before && (await hasOpenings(tx, before))) {
      const detail = `${formatDate(before.date)} tarihine aktarılmış bakiyeler var. Tarihi değiştirmek için önce onları geri alın.`;
      throw conflict('moving-in/date-in-use', detail, 'date');
    }
    await tx.db(MovingIns).save({ _id: tx.companyId, date, trialBalance: null });
    const summary = `Devir tarihi ${formatDate(date)} olarak seçildi`;
    tx.audit({ action: 'moving-in.dated', recordId: tx.companyId, summary });
    return { ok: true };
  });
}

async function hasOpenings(reader: Reader, { date, trialBalance }: MovingInRecord): Promise<boolean> {
  if (trialBalance ?? (await reader.db(OpeningItems).findOne({}))) return true;
  const stock = {
    'source.type': 'opening',
    account: underAny(STOCK_ACCOUNTS),
    ...during({ from: date, to: date }),
  };
  return balanceOf(await reader.db(Lines).sum(stock, SIDES)) !== 0n;
}
