import { AttemptAbandoned, Refusal, stockApi, type GoodsMove } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { defineModel, field, newId, type Context, type Transaction } from '@ta/service-kit';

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

interface GoodsCommand<T> {
  date: BusinessDate;
  goods: readonly GoodsMove[];
  /** Refuses early what `commit` would: a hold that is bound to be abandoned could turn another sale away. */
  check: () => Promise<void>;
  commit: (tx: Transaction, attempt: Attempt | null) => Promise<T>;
}

/** Holds the goods that go out, then runs the request's command. Unless that claims the hold, it is let go. */
export async function commandWithGoods<T>(
  ctx: Context,
  { date, goods, check, commit }: GoodsCommand<T>,
): Promise<T> {
  if (!goods.some((move) => move.flow === 'out')) return ctx.command((tx) => commit(tx, null));
  await check();

  const attemptId = newId();
  try {
    await ctx.call(stockApi.holdGoods, {
      params: { attemptId },
      body: {
        date,
        warehouseId: goods[0]?.warehouseId,
        lines: goods.map(({ productId, quantity }) => ({ productId, quantity })),
      },
    });
  } catch (error) {
    if (error instanceof Refusal && error.status < 500) throw atDocumentLines(error, goods);
    // Without an answer, the goods may be held.
    await letGo(ctx, attemptId);
    throw error;
  }

  const progress = { claimed: false };
  async function claim(tx: Transaction): Promise<void> {
    if (await tx.db(Attempts).findById(attemptId)) throw tookTooLong();
    await tx.db(Attempts).insert({ _id: attemptId, outcome: 'issued', at: tx.now });
    progress.claimed = true;
  }

  try {
    const reply = await ctx.command(
      (tx) => commit(tx, { id: attemptId, claim }),
      (tx) => tx.db(Attempts).expect([attemptId]),
    );
    // A twin of this request, on another replica, got there first.
    if (!progress.claimed) await letGo(ctx, attemptId);
    return reply;
  } catch (error) {
    await letGo(ctx, attemptId);
    throw error;
  }
}

/** Products points at a position among the goods, which need not be their line in the document. */
function atDocumentLines({ status, code, message, errors }: Refusal, goods: readonly GoodsMove[]): Refusal {
  const moved = errors.map((error) => ({
    ...error,
    path: error.path.replace(/(?<=^lines\.)\d+/, (index) => String(goods[Number(index)]?.line ?? index)),
  }));
  return new Refusal(status, code, message, moved);
}

/** Never throws: products asks about any hold that grows old, which comes to the same. */
async function letGo(ctx: Context, attemptId: string): Promise<void> {
  await settleAttempt(ctx, attemptId).catch((error: unknown) => {
    ctx.log.warn({ err: error, attemptId }, 'An attempt could not be abandoned yet');
  });
}

const tookTooLong = (): Refusal =>
  new Refusal(409, 'document/attempt-abandoned', 'İşlem çok uzun sürdüğü için tamamlanmadı. Tekrar deneyin.');
