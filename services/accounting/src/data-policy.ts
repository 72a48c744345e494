import type { PersonKey } from '@ta/contracts';
import { dataRule, type Context, type DataPolicy } from '@ta/service-kit';
import { Cheques } from './cheques/cheque.model';
import { NOT_YET, OpenItems } from './open-items/open-item.model';
import { Seals } from './periods/seals';
import { MonthlyVat } from './statements/monthly-figures';
import { CarriedLines } from './year-end/journal-lines';

async function obstacles(ctx: Context, { kind, id: partyId }: PersonKey): Promise<(string | false)[]> {
  if (kind !== 'party') return [];
  await ctx.catchUp('sales');
  const open = await ctx.db(OpenItems).count({ partyId, closedOn: NOT_YET });
  const cheques = await ctx
    .db(Cheques)
    .count({ partyId, state: { $in: ['portfolio', 'at-bank', 'issued'] } });
  return [
    open > 0 && 'Kapanmamış borcu ya da alacağı var; önce hesabını kapatın.',
    cheques > 0 && 'Tahsil edilmemiş ya da ödenmemiş çeki veya senedi var.',
  ];
}

export const dataPolicy: DataPolicy = {
  retention: 'books',
  obstacles,
  rules: [
    dataRule(MonthlyVat, { archived: false }),
    dataRule(CarriedLines, { archived: false }),
    dataRule(Seals, { omit: ['accounts'] }),
  ],
};
