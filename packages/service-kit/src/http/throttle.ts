import { createHash } from 'node:crypto';
import { AUTH_MESSAGES, Refusal } from '@ta/contracts';
import ipaddr from 'ipaddr.js';
import type { Collection } from 'mongodb';
import * as z from 'zod';
import type { Context } from '../context';
import { defineGlobalModel, field, type RecordOf } from '../data/model';

export const Throttles = defineGlobalModel('throttles', { count: field.integer(), endsAt: field.moment() }, [
  [{ endsAt: 1 }, { expireAfterSeconds: 0 }],
]);

/** At most `max` attempts by one `key`, in a window that opens with the first of them. */
export interface Limit {
  name: string;
  /** Whose attempts count together: an account, or `addressKey(ip)`. */
  key: string;
  max: number;
  windowMinutes: number;
}

export class TooManyRequests extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    super(429, 'auth/too-many-requests', AUTH_MESSAGES['auth/too-many-requests']);
  }
}

/** The schema of a limit's `TA_*` variable. */
export const limitSetting = (fallback: number): z.ZodType<number> =>
  z.coerce.number().int().min(1).default(fallback);

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function addressKey(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  return ipaddr.process(ip).toByteArray().slice(0, 8).join('.');
}

// Counted outside any transaction, so that a refused request's attempt is not rolled back with it.
const counters = (ctx: Context): Collection<RecordOf<typeof Throttles>> =>
  ctx.runtime.database.raw.collection(Throttles.collection);

const idOf = ({ name, key }: Limit): string =>
  `${name}:${createHash('sha256').update(key).digest('base64url')}`;

/** Counts one attempt, and refuses it past the limit. One atomic update, so replicas share the count. */
export async function throttle(ctx: Context, limit: Limit): Promise<void> {
  const now = ctx.now();
  const isOpen = { $gt: ['$endsAt', now] };
  const newEnd = new Date(now.getTime() + limit.windowMinutes * 60_000);
  const counted = {
    count: { $cond: [isOpen, { $add: ['$count', 1] }, 1] },
    endsAt: { $cond: [isOpen, '$endsAt', newEnd] },
  };
  const counter = await counters(ctx).findOneAndUpdate({ _id: idOf(limit) }, [{ $set: counted }], {
    upsert: true,
    returnDocument: 'after',
  });
  if (counter && counter.count > limit.max)
    throw new TooManyRequests(Math.ceil((counter.endsAt.getTime() - now.getTime()) / 1000));
}

/**
 * Runs a check of a secret, counting only the times that it says no. The attempt is counted first and
 * given back unless it was wrong, so that guesses sent all at once cannot outrun the count.
 */
export function throttleFailures(
  ctx: Context,
  limits: readonly [Limit, ...Limit[]],
  check: () => Promise<boolean>,
): Promise<boolean> {
  // Taking turns keeps right answers that arrive together from filling the first limit.
  return ctx.runtime.repeats.take(idOf(limits[0]), async () => {
    const counted: string[] = [];
    let isWrong = false;
    try {
      for (const limit of limits) {
        await throttle(ctx, limit);
        counted.push(idOf(limit));
      }
      isWrong = !(await check());
      return !isWrong;
    } finally {
      if (!isWrong)
        await counters(ctx).updateMany({ _id: { $in: counted }, count: { $gt: 0 } }, { $inc: { count: -1 } });
    }
  });
}

export async function clearThrottle(ctx: Context, limit: Limit): Promise<void> {
  await counters(ctx).deleteOne({ _id: idOf(limit) });
}
