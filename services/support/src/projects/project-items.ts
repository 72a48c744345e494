import {
  DocumentCancelled, DocumentIssued, ProjectExpenseRecorded, ProjectExpenseReversed,
  type DocumentEffects, type ProjectItem,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { defineModel, field, on, type RecordOf, type Subscription, type Transaction } from '@ta/service-kit';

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

export function presentItem({ _id, source, number, date, description, amount }: RecordOf<typeof ProjectItems>): ProjectItem {
  return { id: _id, source, number, date, description, amount: money.format(amount) };
}

async function addDocument(tx: Transaction, document: DocumentEffects): Promise<void> {
  const { id, projectId, type, direction, number, date, party, inLira } = document;
  if (!projectId || (type !== 'invoice' && type !== 'return')) return;
  const amount = money.parse(inLira.net) * (type === 'return' ? -1n : 1n);
  await tx.db(ProjectItems).save({ _id: id, projectId, source: direction, number, date, description: party.name, amount });
}

async function remove(tx: Transaction, { id }: { id: string }): Promise<void> {
  await tx.db(ProjectItems).delete({ _id: id });
}

/** Most documents have no project, and those are passed over without being parsed. */
function ifTagged(subscription: Subscription): Subscription {
  return {
    ...subscription,
    async handle(tx, event) {
      if ((event.data as Partial<DocumentEffects>).projectId) await subscription.handle(tx, event);
    },
  };
}

export const projectItemSubscriptions = [
  ifTagged(on(DocumentIssued, addDocument)),
  ifTagged(on(DocumentCancelled, remove)),
  on(ProjectExpenseRecorded, (tx, { id, net, ...expense }) =>
    tx.db(ProjectItems).save({ ...expense, _id: id, source: 'expense', amount: money.parse(net) }),
  ),
  on(ProjectExpenseReversed, remove),
];
