import { setTimeout as sleep } from 'node:timers/promises';
import {
  companyDataApiOf,
  kitApiOf,
  PERSON_KIND_NAMES,
  SERVICE_NAMES,
  type Anonymisation,
  type KeptRecords,
  type PersonKey,
} from '@ta/contracts';
import { conflict, newId, nextInSequence, type Context, type Job } from '@ta/service-kit';
import { Anonymisations, presentAnonymisation, type AnonymisationRecord } from './anonymisation.model';
import { CARD_OWNERS, reviewPerson } from './people';

const REPLY_WITHIN_MS = 20_000;
const SWEEP_TIMEOUT_MS = 30 * 60_000;
const RETRY_MS = 60_000;

/** An event that was applied after the sweep would bring the name back. */
async function applyAllEvents(ctx: Context): Promise<void> {
  const replies = await Promise.all(
    SERVICE_NAMES.map((service) => ctx.call(kitApiOf(service).settleStreams, { body: {} })),
  );
  const parked = replies.flatMap(({ streams }) => streams).find((stream) => stream.parked);
  if (parked) throw new Error(`${parked.consumer} has parked the events of ${parked.producer}`);
}

/** Every step is safe to repeat, so a failed run simply starts again. */
async function carryOut(ctx: Context, id: string): Promise<void> {
  const request = await ctx.db(Anonymisations).findById(id);
  if (!request || request.finishedAt) return;
  const { kind, personId, alias, marks } = request;
  await ctx.call(companyDataApiOf(CARD_OWNERS[kind]).clearCard, { body: { kind, id: personId, alias } });
  // Twice, as applying one service's events can make another's.
  await applyAllEvents(ctx);
  await applyAllEvents(ctx);

  const kept: KeptRecords = [];
  let belongings: string[] = [];
  for (const service of SERVICE_NAMES) {
    const body = { kind, id: personId, marks, alias, belongings };
    const reply = await ctx.runtime.peers.call(
      ctx.origin,
      companyDataApiOf(service).eraseTraces,
      { body },
      SWEEP_TIMEOUT_MS,
    );
    kept.push(...reply.kept);
    belongings = reply.belongings;
  }
  await ctx.write(async (tx) => {
    const finished = { marks: [], kept, finishedAt: tx.now };
    if ((await tx.db(Anonymisations).update({ _id: id, finishedAt: null }, { $set: finished })) === 0) return;
    tx.audit({
      action: 'person.anonymised',
      recordId: id,
      summary: `${alias} (${PERSON_KIND_NAMES[kind]}) anonimleştirildi`,
    });
  });
}

/** One at a time in a company. It acts as nobody, so that it writes no name of its own. */
function attempt(ctx: Context, companyId: string, id: string): Promise<void> {
  return ctx.runtime.repeats
    .take(`anonymise:${companyId}`, () => carryOut(ctx.forCompany(companyId, null), id))
    .catch((error: unknown) =>
      ctx.runtime.log.warn({ err: error, id }, 'An anonymisation will be tried again'),
    );
}

export async function anonymisePerson(ctx: Context, key: PersonKey): Promise<Anonymisation> {
  const { review, subject } = await reviewPerson(ctx, key);
  if (review.obstacles.length > 0) throw conflict('person/in-use', review.obstacles.join(' '));

  const { _id: id } = await ctx.write(async (tx): Promise<AnonymisationRecord> => {
    const earlier = await tx.db(Anonymisations).findOne({ kind: key.kind, personId: key.id });
    // A card that was filled in again, or a contact who was added again, is anonymised again.
    if (earlier && (!earlier.finishedAt || earlier.alias === review.name)) return earlier;
    const alias = `Anonim kişi ${await nextInSequence(tx, 'anonymised')}`;
    const request = {
      _id: newId(),
      kind: key.kind,
      personId: key.id,
      alias,
      marks: subject.marks,
      requestedBy: ctx.user.name,
      requestedAt: tx.now,
      finishedAt: null,
      kept: [],
    };
    await tx.db(Anonymisations).insert(request);
    tx.audit({
      action: 'person.requested',
      recordId: request._id,
      summary: `${alias} için anonimleştirme istendi`,
    });
    return request;
  });
  await Promise.race([attempt(ctx, ctx.companyId, id), sleep(REPLY_WITHIN_MS, undefined, { ref: false })]);
  return presentAnonymisation(await ctx.db(Anonymisations).get(id, 'İstek'));
}

export const finishAnonymisations: Job = {
  name: 'finish-anonymisations',
  intervalMs: () => RETRY_MS,
  async run(ctx, stopping) {
    const pending = await ctx.runtime.acrossCompanies(Anonymisations).find({ finishedAt: null });
    for (const { companyId, _id } of pending) if (!stopping.aborted) await attempt(ctx, companyId, _id);
  },
};
