import type { Opportunity, Party, Stage } from '@ta/contracts';
import { money, searchWords } from '@ta/domain';
import { defineModel, field, type RecordOf, type Transaction } from '@ta/service-kit';

const optionalText = field.nullable(field.text());

export const Opportunities = defineModel(
  'opportunities',
  {
    title: field.text(),
    stage: field.text<Stage>(),
    amount: field.scaled(),
    note: optionalText,
    partyId: optionalText,
    /** The lead's, or kept equal to the party's by `followParty`. */
    name: field.text(),
    phone: optionalText,
    email: optionalText,
    followUpDate: optionalText,
    closedOn: optionalText,
    lostReason: optionalText,
    quoteIds: field.list(field.text()),
    words: field.list(field.text()),
    movedAt: field.moment(),
    version: field.integer(),
    createdAt: field.moment(),
  },
  [
    [{ stage: 1, movedAt: -1, _id: -1 }],
    [{ stage: 1, closedOn: 1 }],
    [{ _id: 1 }],
    [{ amount: 1, _id: 1 }],
    [{ partyId: 1, _id: 1 }],
    [{ quoteIds: 1 }],
    [{ words: 1 }],
  ],
);
export type OpportunityRecord = RecordOf<typeof Opportunities>;

export function presentOpportunity(record: OpportunityRecord): Opportunity {
  return {
    id: record._id,
    title: record.title,
    stage: record.stage,
    amount: money.format(record.amount),
    note: record.note,
    partyId: record.partyId,
    name: record.name,
    phone: record.phone,
    email: record.email,
    followUpDate: record.followUpDate,
    closedOn: record.closedOn,
    lostReason: record.lostReason,
    quoteIds: record.quoteIds,
    version: record.version,
    createdAt: record.createdAt.toISOString(),
  };
}

export async function storeOpportunity(
  tx: Transaction,
  facts: Omit<OpportunityRecord, 'words'>,
): Promise<Opportunity> {
  const record = { ...facts, words: searchWords(facts.title, facts.name), version: facts.version + 1 };
  await tx.db(Opportunities).save(record);
  return presentOpportunity(record);
}

export async function followParty(tx: Transaction, { id, name, phone, email }: Party): Promise<void> {
  const behind = await tx.db(Opportunities).find({ partyId: id, $nor: [{ name, phone, email }] });
  await tx.db(Opportunities).updateEach(
    behind.map(({ _id, title }) => ({
      filter: { _id },
      update: { $set: { name, phone, email, words: searchWords(title, name) } },
    })),
  );
}
