import {
  isClosedStage,
  STAGE_NAMES,
  type Opportunity,
  type OpportunityChanges,
  type OpportunityInput,
  type StageMove,
} from '@ta/contracts';
import { money, normaliseEmail } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  conflict,
  invalidField,
  newId,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { Activities } from '../activities/activity.model';
import { addActivity } from '../activities/save-activity';
import { Parties } from '../parties/party.model';
import { openParty } from '../parties/save-party';
import { Opportunities, storeOpportunity, type OpportunityRecord } from './opportunity.model';

type Prospect = Pick<OpportunityRecord, 'partyId' | 'name' | 'phone' | 'email'>;

function leadProspect({ name, phone = null, email = null }: NonNullable<OpportunityInput['lead']>): Prospect {
  return { partyId: null, name, phone, email: email && normaliseEmail(email) };
}

async function partyProspect(tx: Transaction, partyId: string): Promise<Prospect> {
  const party = await tx.db(Parties).findById(partyId);
  if (!party) throw invalidField('partyId', 'Cari bulunamadı');
  const { name, phone, email } = party;
  if (party.archived)
    throw conflict('party/archived', `${name} arşivde. Önce cari kartını arşivden çıkarın.`, 'partyId');
  return { partyId, name, phone, email };
}

export function createOpportunity(ctx: Context, input: OpportunityInput): Promise<Opportunity> {
  const { title, lead, followUpDate = null } = input;
  return ctx.command(async (tx) => {
    const opportunity = await storeOpportunity(tx, {
      ...(lead ? leadProspect(lead) : await partyProspect(tx, input.partyId ?? '')),
      _id: newId(),
      title,
      stage: 'new',
      amount: money.parse(input.amount ?? '0'),
      note: input.note ?? null,
      followUpDate,
      closedOn: null,
      lostReason: null,
      quoteIds: [],
      movedAt: tx.now,
      version: 0,
      createdAt: tx.now,
    });
    const { id, name } = opportunity;
    tx.audit({
      action: 'opportunity.created',
      recordId: id,
      summary: `${name} için "${title}" fırsatı açıldı`,
    });
    if (followUpDate)
      await addActivity(tx, {
        opportunityId: id,
        kind: 'note',
        text: 'İlk görüşme yapılacak',
        date: ctx.today(),
        followUpDate,
      });
    return opportunity;
  });
}

export function updateOpportunity(
  ctx: Context,
  id: string,
  { version, amount, lead, ...changes }: OpportunityChanges,
): Promise<Opportunity> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Opportunities).get(id, 'Fırsat');
    checkVersion(current, version);
    if (lead && current.partyId)
      throw conflict(
        'opportunity/not-a-lead',
        'Bu fırsat bir cariye bağlı; unvan ve iletişim bilgileri cari kartından değişir',
      );
    const saved = await storeOpportunity(
      tx,
      applyChanges(current, {
        ...changes,
        ...(lead && leadProspect(lead)),
        ...(amount !== undefined && { amount: money.parse(amount ?? '0') }),
      }),
    );
    tx.audit({
      action: 'opportunity.updated',
      recordId: id,
      summary: `"${saved.title}" fırsatı güncellendi`,
    });
    return saved;
  });
}

export function moveOpportunity(
  ctx: Context,
  id: string,
  { stage, ...move }: StageMove,
): Promise<Opportunity> {
  const lostReason = stage === 'lost' ? (move.lostReason ?? null) : null;
  return ctx.command(async (tx) => {
    const current = await tx.db(Opportunities).get(id, 'Fırsat');
    const entry = { stage, movedAt: tx.now, closedOn: isClosedStage(stage) ? ctx.today() : null };
    const saved = await storeOpportunity(tx, {
      ...current,
      ...(stage !== current.stage && entry),
      lostReason,
    });
    tx.audit({
      action: 'opportunity.moved',
      recordId: id,
      summary: `"${saved.title}" fırsatının aşaması: ${STAGE_NAMES[stage]}${lostReason ? ` (${lostReason})` : ''}`,
    });
    return saved;
  });
}

export function convertLead(ctx: Context, id: string, existingId: string | undefined): Promise<Opportunity> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Opportunities).get(id, 'Fırsat');
    const { name, phone, email } = current;
    if (current.partyId) throw conflict('opportunity/not-a-lead', `Bu fırsat zaten ${name} carisine bağlı`);

    const partyId = existingId ?? (await openParty(tx, { name, phone, email, roles: ['customer'] })).id;
    const saved = await storeOpportunity(tx, { ...current, ...(await partyProspect(tx, partyId)) });
    await tx.db(Activities).update({ opportunityId: id }, { $set: { partyId } });
    tx.audit({
      action: 'opportunity.converted',
      recordId: id,
      summary: `${name} adayı ${saved.name} carisine bağlandı`,
    });
    return saved;
  });
}
