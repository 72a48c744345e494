import {
  DocumentCancelled,
  DocumentIssued,
  ProjectExpenseRecorded,
  ProjectExpenseReversed,
  type DocumentEffects,
  type EventType,
  type ProjectItem,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { defineModel, field, on, type RecordOf, type Subscription, type Transaction } from '@ta/service-kit';
import * as z from 'zod';

/** What stands against each project, under the id of its document or expense. */
export const ProjectItems = defineModel(
  'projectItems',
  {
    projectId: field.text(),
    source: field.text<ProjectItem['source']>(),
    number: field.text(),
    date: field.text(),
    description: field.text(),
    amount: field.scaled(),
  },
  [[{ projectId: 1, date: 1, _id: 1 }]],
);

export function presentItem({
  _id,
  source,
  number,
  date,
  description,
  amount,
}: RecordOf<typeof ProjectItems>): ProjectItem {
  return { id: _id, source, number, date, description, amount: money.format(amount) };
}

async function addDocument(tx: Transaction, document: DocumentEffects): Promise<void> {
  const { id, projectId, type, direction, number, date, party, inLira } = document;
  if (!projectId || (type !== 'invoice' && type !== 'return')) return;
  const amount = money.parse(inLira.net) * (type === 'return' ? -1n : 1n);
  await tx
    .db(ProjectItems)
    .save({ _id: id, projectId, source: direction, number, date, description: party.name, amount });
}

async function remove(tx: Transaction, { id }: { id: string }): Promise<void> {
  await tx.db(ProjectItems).delete({ _id: id });
}

const Untagged = z.object({ projectId: z.null().optional() }).transform(() => null);

/** Most documents have no project, and those are passed over without their lines being parsed. */
function onTagged<Data>(
  event: EventType<Data>,
  handle: (tx: Transaction, data: Data) => Promise<void>,
): Subscription {
  return on<Data | null>({ ...event, data: z.union([Untagged, event.data]) }, async (tx, data) => {
    if (data) await handle(tx, data);
  });
}

export const projectItemSubscriptions = [
  onTagged(DocumentIssued, addDocument),
  onTagged(DocumentCancelled, remove),
  on(ProjectExpenseRecorded, (tx, { id, net, ...expense }) =>
    tx.db(ProjectItems).save({ ...expense, _id: id, source: 'expense', amount: money.parse(net) }),
  ),
  on(ProjectExpenseReversed, remove),
];
