import type { PersonKey } from '@ta/contracts';
import { dataRule, type Context, type DataPolicy } from '@ta/service-kit';
import { Documents } from './documents/document.model';
import { InboxFiles } from './e-inbox/inbox.model';
import { Attempts } from './issuing/attempts';
import { PriceLists } from './price-lists/price-list.model';
import { ENDED, Recurrences } from './recurring/recurrence.model';

async function belongings(ctx: Context, { kind, id }: PersonKey): Promise<string[]> {
  if (kind !== 'party') return [];
  return (await ctx.db(Documents).find({ partyId: id }, { omit: ['lines'] })).map(({ _id }) => _id);
}

/** What is still to be invoiced will need their name. */
async function obstacles(ctx: Context, person: PersonKey): Promise<(string | false)[]> {
  if (person.kind !== 'party') return [];
  const open = await ctx.db(Documents).count({ partyId: person.id, isOpen: true, type: { $ne: 'quote' } });
  const repeating = await ctx
    .db(Recurrences)
    .count({ documentId: { $in: await belongings(ctx, person) }, nextDate: { $ne: ENDED } });
  return [
    open > 0 && 'Bekleyen siparişi ya da faturalanmamış irsaliyesi var.',
    repeating > 0 && 'Tekrarlayan faturası var; önce onu durdurun.',
  ];
}

export const dataPolicy: DataPolicy = {
  retention: 'documents',
  belongings,
  obstacles,
  rules: [
    dataRule(Documents, { retention: ({ status }) => (status === 'draft' ? null : 'documents') }),
    dataRule(Recurrences, { retention: () => null }),
    dataRule(PriceLists, { retention: () => null }),
    dataRule(InboxFiles, { file: ({ gzipBase64 }) => ({ name: 'fatura.xml.gz', base64: gzipBase64 }) }),
    dataRule(Attempts, { archived: false }),
  ],
};
