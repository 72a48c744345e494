import type { CompanyDataApi, Input, Reply, Retention } from '@ta/contracts';
import type { Context } from '../context';
import { belongingsOf, holdingsOf, type Holding } from './holdings';
import type { StoredRecord } from './policy';
import { Redactor } from './redactor';

const RECORDS_PER_WRITE = 200;
const UNREAD = ['base64'];

function retentionOf(ctx: Context, { rule, isOwn }: Holding, record: StoredRecord): Retention | null {
  if (rule.retention) return rule.retention(record);
  return (isOwn && ctx.runtime.definition.data?.retention) || null;
}

function isDeleted({ rule }: Holding, redactor: Redactor, record: StoredRecord): boolean {
  if (!rule.deleted) return false;
  return redactor.isTheirs(record) || (rule.deleted === 'if-mentioned' && redactor.mentions(record));
}

/** Reads the records again inside the write, so that no change made meanwhile is lost. */
function erase(ctx: Context, holding: Holding, redactor: Redactor, ids: string[]): Promise<void> {
  return ctx.write(async (tx) => {
    const store = tx.db(holding.model);
    const found = await store.find({ _id: { $in: ids } }, { omit: UNREAD });
    const records = found.filter((record) => !retentionOf(ctx, holding, record));
    const deleted = records.filter((record) => isDeleted(holding, redactor, record));
    await store.updateEach(
      records
        .map((record) => ({
          filter: { _id: record._id },
          update: { $set: redactor.redact(record, holding.rule.erasable) },
        }))
        .filter(({ update }) => Object.keys(update.$set).length > 0),
    );
    if (deleted.length > 0) await store.delete({ _id: { $in: deleted.map(({ _id }) => _id) } });
  });
}

/** Takes a person out of every record here, copies and outbox included, and counts those that the law keeps. */
export async function eraseTraces(
  ctx: Context,
  { alias, belongings: elsewhere, ...subject }: Input<CompanyDataApi['eraseTraces']>['body'],
): Promise<Reply<CompanyDataApi['eraseTraces']>> {
  const belongings = [...elsewhere, ...(await belongingsOf(ctx, subject))];
  const redactor = new Redactor(subject, belongings, alias);
  const kept = new Map<Retention, number>();

  for (const holding of await holdingsOf(ctx)) {
    const ids: string[] = [];
    for await (const record of ctx.db(holding.model).each(holding.filter, UNREAD)) {
      const reason = retentionOf(ctx, holding, record);
      if (reason) {
        if (redactor.isTheirs(record) || redactor.mentions(record))
          kept.set(reason, (kept.get(reason) ?? 0) + 1);
      } else if (
        isDeleted(holding, redactor, record) ||
        Object.keys(redactor.redact(record, holding.rule.erasable)).length > 0
      ) {
        ids.push(record._id);
      }
    }
    while (ids.length > 0) await erase(ctx, holding, redactor, ids.splice(0, RECORDS_PER_WRITE));
  }
  return {
    kept: [...kept].map(([reason, count]) => ({ reason, count })),
    belongings: ctx.runtime.definition.data?.retention ? elsewhere : belongings,
  };
}
