import { Attachments, dataRule, type DataPolicy } from '@ta/service-kit';
import { Tasks } from './tasks/task.model';
import { Tickets } from './tickets/ticket.model';

export const dataPolicy: DataPolicy = {
  async belongings(ctx, { kind, id: partyId }) {
    if (kind !== 'party') return [];
    const records = [
      ...(await ctx.db(Tickets).find({ partyId })),
      ...(await ctx.db(Tasks).find({ partyId })),
    ];
    return records.map(({ _id }) => _id);
  },
  rules: [dataRule(Attachments, { deleted: 'if-theirs' })],
};
