import type { Done, WithdrawalInput } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Context, Transaction } from '@ta/service-kit';
import { OpeningItems, openMovingIn, type OpeningItemRecord } from './moving-in.model';
import { reverseCheque } from './post-cheques';
import { restateParties, reverseDebt } from './post-debts';
import { replaceTrialBalance } from './post-trial-balance';

const ROWS_PER_WITHDRAWAL = 50;

const NOUNS: Record<WithdrawalInput['kind'], string> = {
  balance: 'cari bakiyesi',
  invoice: 'açık fatura',
  cheque: 'çek ve senet',
  'trial-balance': 'açılış mizanı',
};

async function withdraw(tx: Transaction, date: BusinessDate, rows: OpeningItemRecord[]): Promise<void> {
  for (const row of rows) await (row.kind === 'cheque' ? reverseCheque : reverseDebt)(tx, date, row);
  await tx.db(OpeningItems).delete({ _id: { $in: rows.map(({ _id }) => _id) } });
  await restateParties(
    tx,
    date,
    rows.map(({ partyId }) => partyId),
  );
}

export function withdrawItem(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const row = await tx.db(OpeningItems).get(id, 'Devir kaydı');
    await withdraw(tx, (await openMovingIn(tx)).date, [row]);
    const summary = `Devir geri alındı: ${row.partyName}, ${row.number ?? NOUNS[row.kind]}`;
    tx.audit({ action: 'moving-in.withdrawn', recordId: id, summary });
    return { ok: true };
  });
}

export function withdrawSome(ctx: Context, { kind }: WithdrawalInput): Promise<{ remaining: number }> {
  return ctx.command(async (tx) => {
    const movingIn = await openMovingIn(tx);
    const audit = (what: string): void =>
      tx.audit({
        action: 'moving-in.withdrawn',
        recordId: tx.companyId,
        summary: `Devir geri alındı: ${what}`,
      });
    if (kind === 'trial-balance') {
      if (movingIn.trialBalance) audit(NOUNS[kind]);
      await replaceTrialBalance(tx, movingIn, null);
      return { remaining: 0 };
    }
    const rows = await tx.db(OpeningItems).find({ kind }, { limit: ROWS_PER_WITHDRAWAL });
    await withdraw(tx, movingIn.date, rows);
    if (rows.length > 0) audit(`${rows.length} ${NOUNS[kind]}`);
    return { remaining: await tx.db(OpeningItems).count({ kind }) };
  });
}
