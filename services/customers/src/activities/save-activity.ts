import type { CrmActivity, ActivityChanges, ActivityInput, Done } from '@ta/contracts';
import { formatDate, searchWords, type BusinessDate } from '@ta/domain';
import { applyChanges, invalidField, newId, type Context, type Transaction } from '@ta/service-kit';
import { Opportunities } from '../opportunities/opportunity.model';
import { Parties } from '../parties/party.model';
import { Activities, activityPresenter, WAITING, type ActivityRecord } from './activity.model';

export async function addActivity(
  tx: Transaction,
  input: ActivityInput & { date: BusinessDate },
): Promise<CrmActivity> {
  const { kind, text, date, followUpDate = null, opportunityId = null } = input;
  const partyId = opportunityId
    ? (await tx.db(Opportunities).get(opportunityId, 'Fırsat')).partyId
    : (await tx.db(Parties).get(input.partyId ?? '', 'Cari'))._id;
  const author = tx.actor?.name ?? null;
  const activity = await store(tx, {
    _id: newId(),
    partyId,
    opportunityId,
    kind,
    text,
    date,
    followUpDate,
    done: false,
    author,
  });
  tx.audit({
    action: 'activity.created',
    recordId: activity.id,
    summary: `${activity.name} için görüşme kaydı eklendi`,
  });
  return activity;
}

export function updateActivity(ctx: Context, id: string, changes: ActivityChanges): Promise<CrmActivity> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Activities).get(id, 'Kayıt');
    const changed = applyChanges(current, changes);
    if (changes.done && !changed.followUpDate) throw invalidField('done', 'Bu kaydın takip tarihi yok');
    const done = changes.done ?? (current.done && changed.followUpDate === current.followUpDate);
    const activity = await store(tx, { ...changed, done });
    const what = done && !current.done ? 'takip tamamlandı' : 'görüşme kaydı güncellendi';
    tx.audit({ action: 'activity.updated', recordId: id, summary: `${activity.name} için ${what}` });
    return activity;
  });
}

export function deleteActivity(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const record = await tx.db(Activities).get(id, 'Kayıt');
    await tx.db(Activities).delete({ _id: id });
    const { name, date } = await afterChange(tx, record);
    tx.audit({
      action: 'activity.deleted',
      recordId: id,
      summary: `${name} için ${formatDate(date)} tarihli görüşme kaydı silindi`,
    });
    return { ok: true };
  });
}

async function store(tx: Transaction, facts: Omit<ActivityRecord, 'words'>): Promise<CrmActivity> {
  if (facts.followUpDate && facts.followUpDate < facts.date)
    throw invalidField('followUpDate', `Takip tarihi ${formatDate(facts.date)} tarihinden önce olamaz`);
  const record = { ...facts, words: searchWords(facts.text) };
  await tx.db(Activities).save(record);
  return afterChange(tx, record);
}

/** Keeps the opportunity's follow-up date true, and presents the activity. */
async function afterChange(tx: Transaction, record: ActivityRecord): Promise<CrmActivity> {
  const { opportunityId } = record;
  if (opportunityId) {
    const next = await tx
      .db(Activities)
      .findOne({ opportunityId, ...WAITING }, { sort: { followUpDate: 1 } });
    await tx
      .db(Opportunities)
      .update({ _id: opportunityId }, { $set: { followUpDate: next?.followUpDate ?? null } });
  }
  return (await activityPresenter(tx, [record]))(record);
}
