import { AttemptAbandoned, Refusal, stockApi } from '@ta/contracts';
import { defineModel, field, newId, type Context, type Transaction } from '@ta/service-kit';
import type { DocumentFacts } from '../documents/document.model';

type Outcome = 'issued' | 'abandoned';

/** How each hold on goods ended. One record per attempt id, so it cannot end both ways. */
export const Attempts = defineModel('attempts', { outcome: field.text<Outcome>(), at: field.moment() });

export interface Attempt {
  id: string;
  /** Marks the attempt as issued in this transaction, or refuses if it was given up on. */
  claim(tx: Transaction): Promise<void>;
}

/** Says how an attempt ended. One that has not ended is abandoned, for good. */
export function settleAttempt(ctx: Context, attemptId: string): Promise<Outcome> {
  return ctx.write(async (tx) => {
    const ended = await tx.db(Attempts).findById(attemptId);
    if (ended) return ended.outcome;
    await tx.db(Attempts).insert({ _id: attemptId, outcome: 'abandoned', at: tx.now });
    tx.emit(AttemptAbandoned, { attemptId });
    return 'abandoned';
  });
}

/** Holds a document's goods, then runs the request's command. Unless that claims the hold, it is let go. */
export async function commandWithGoods<T>(
  ctx: Context,
  { date, lines }: Pick<DocumentFacts, 'date' | 'lines'>,
  body: (tx: Transaction, attempt: Attempt) => Promise<T>,
): Promise<T> {
  const attemptId = newId();
  try {
    await ctx.call(stockApi.holdGoods, {
      params: { attemptId },
      body: { date, lines: lines.map(({ productId, quantity }) => ({ productId, quantity })) },
    });
  } catch (error) {
    const surelyNotHeld = error instanceof Refusal && error.status < 500;
    if (!surelyNotHeld) await letGo(ctx, attemptId);
    throw error;
  }

  const progress = { claimed: false };
  async function claim(tx: Transaction): Promise<void> {
    if (await tx.db(Attempts).findById(attemptId)) throw tookTooLong();
    await tx.db(Attempts).insert({ _id: attemptId, outcome: 'issued', at: tx.now });
    progress.claimed = true;
  }

  try {
    const reply = await ctx.command((tx) => body(tx, { id: attemptId, claim }));
    // A twin of this request, on another replica, got there first.
    if (!progress.claimed) await letGo(ctx, attemptId);
    return reply;
  } catch (error) {
    await letGo(ctx, attemptId);
    throw error;
  }
}

/** Never throws: products asks about any hold that grows old, which comes to the same. */
async function letGo(ctx: Context, attemptId: string): Promise<void> {
  await settleAttempt(ctx, attemptId).catch((error: unknown) => {
    ctx.runtime.log.warn({ err: error, attemptId }, 'An attempt could not be abandoned yet');
  });
}

const tookTooLong = (): Refusal =>
  new Refusal(
    409,
    'invoice/attempt-abandoned',
    'İşlem çok uzun sürdüğü için fatura kesilmedi. Tekrar deneyin.',
  );
