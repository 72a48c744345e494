import { Controller } from '@nestjs/common';
import { chequesApi as api, type Cheque, type Input, type Reply } from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { Cheques, presentCheque } from './cheque.model';
import { moveCheque } from './move-cheque';

const SORTS = { dueDate: 'dueDate', amount: 'amount' };

@Controller()
export class ChequesController {
  @Handles(api.listCheques)
  async list(ctx: Context, { query }: Input<typeof api.listCheques>): Promise<Reply<typeof api.listCheques>> {
    const { q, from = '', to = '9', kind, direction, state, partyId } = query;
    const filter = {
      ...searchFilter(q),
      dueDate: { $gte: from, $lte: to },
      ...(kind && { kind }),
      ...(direction && { direction }),
      ...(state && { state }),
      ...(partyId && { partyId }),
    };
    const [page, { amount }] = await Promise.all([
      listPage(ctx.db(Cheques), { query, filter, sorts: SORTS }, presentCheque),
      ctx.db(Cheques).sum(filter, { amount: 'amount' }),
    ]);
    return { ...page, totals: { amount: money.format(amount) } };
  }

  @Handles(api.moveCheque)
  move(ctx: Context, { params, body }: Input<typeof api.moveCheque>): Promise<Cheque> {
    return moveCheque(ctx, params.id, body);
  }
}
