import type { ModelState } from '@ta/contracts';
import { monthOf } from '@ta/domain';
import type { Context, Reader, Transaction } from '@ta/service-kit';
import { ModelUse } from '../analysis.model';
import { AnalysisSettings } from '../settings';

export async function modelStateOf(ctx: Context, reader: Reader = ctx): Promise<ModelState> {
  const settings = ctx.settings(AnalysisSettings);
  const use = await reader.db(ModelUse).findById(ctx.companyId);
  return {
    model: settings.TA_OPENAI_API_KEY
      ? { name: settings.TA_OPENAI_MODEL, host: new URL(settings.TA_OPENAI_BASE_URL).host }
      : null,
    optedIn: use?.optedIn ?? false,
    quota: {
      used: use?.month === monthOf(ctx.today()) ? use.used : 0,
      limit: settings.TA_LIMIT_MODEL_ANALYSES,
    },
  };
}

const saveUse = (ctx: Context, tx: Transaction, optedIn: boolean, used: number): Promise<void> =>
  tx.db(ModelUse).save({ _id: ctx.companyId, optedIn, month: monthOf(ctx.today()), used });

export function setOptIn(ctx: Context, optedIn: boolean): Promise<ModelState> {
  return ctx.command(async (tx) => {
    const state = await modelStateOf(ctx, tx);
    await saveUse(ctx, tx, optedIn, state.quota.used);
    tx.audit({
      action: 'model-opt-in.changed',
      recordId: ctx.companyId,
      summary: `Analizlerde yapay zekâ kullanımı ${optedIn ? 'açıldı' : 'kapatıldı'}`,
    });
    return { ...state, optedIn };
  });
}

/** Asked just before sending, and counted then, so that analyses at one moment cannot pass the quota together. */
export function claimModel(ctx: Context): Promise<'granted' | 'off' | 'over-quota'> {
  return ctx.write(async (tx) => {
    const { model, optedIn, quota } = await modelStateOf(ctx, tx);
    if (!model || !optedIn) return 'off';
    if (quota.used >= quota.limit) return 'over-quota';
    await saveUse(ctx, tx, optedIn, quota.used + 1);
    return 'granted';
  });
}
