import { Controller } from '@nestjs/common';
import {
  balancesApi,
  exposureApi,
  ledgerApi,
  type Input,
  type PartyBalance,
  type Reply,
  type Statement,
} from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import { Handles, PartyCopies, readCursor, type Context } from '@ta/service-kit';
import { Cheques, UNCLEARED } from '../cheques/cheque.model';
import { PartyBalances } from '../ledger/ledger.model';
import { DEBTS, NOT_YET, OpenItems } from '../open-items/open-item.model';
import { getParty } from './party-copies';
import { readPartyStatement } from './party-statement';

@Controller()
export class PartiesController {
  @Handles(balancesApi.getPartyBalance)
  async balance(ctx: Context, { params }: Input<typeof balancesApi.getPartyBalance>): Promise<PartyBalance> {
    await getParty(ctx, params.id);
    return (await readBalances(ctx, [params.id]))(params.id);
  }

  @Handles(balancesApi.listPartyBalances)
  async balances(
    ctx: Context,
    { query }: Input<typeof balancesApi.listPartyBalances>,
  ): Promise<{ items: PartyBalance[] }> {
    const parties = await PartyCopies.find(ctx, query.ids);
    const known = query.ids.filter((id) => parties.has(id));
    return { items: known.map(await readBalances(ctx, known)) };
  }

  @Handles(ledgerApi.getPartyStatement)
  async statement(
    ctx: Context,
    { params, query }: Input<typeof ledgerApi.getPartyStatement>,
  ): Promise<Statement> {
    await Promise.all([getParty(ctx, params.id), ctx.freshen('sales')]);
    return readPartyStatement(ctx, params.id, query);
  }

  @Handles(exposureApi.getPartyExposure)
  exposure(
    ctx: Context,
    { params: { id: partyId } }: Input<typeof exposureApi.getPartyExposure>,
  ): Promise<Reply<typeof exposureApi.getPartyExposure>> {
    return ctx.snapshot(async (reader) => {
      const { balance } = await reader.db(PartyBalances).sum({ partyId }, { balance: 'balance' });
      const { amount } = await reader.db(Cheques).sum({ partyId, ...UNCLEARED }, { amount: 'amount' });
      const { applied } = await readCursor(reader, 'sales');
      return {
        balance: money.format(balance),
        unclearedCheques: money.format(amount),
        salesApplied: applied,
      };
    });
  }
}

async function readBalances(ctx: Context, ids: string[]): Promise<(partyId: string) => PartyBalance> {
  await ctx.freshen('sales');
  const [balances, overdue] = await Promise.all([
    ctx.db(PartyBalances).find({ partyId: { $in: ids } }),
    ctx
      .db(OpenItems)
      .aggregate<{ _id: string; open: Money }>([
        { $match: { partyId: { $in: ids }, closedOn: NOT_YET, dueDate: { $lt: ctx.today() }, $or: DEBTS } },
        { $group: { _id: '$partyId', open: { $sum: '$open' } } },
      ]),
  ]);
  const byParty = Map.groupBy(balances, (row) => row.partyId);
  return (partyId) => ({
    partyId,
    balance: money.format(sumBy(byParty.get(partyId) ?? [], (row) => row.balance)),
    overdue: money.format(overdue.find((row) => row._id === partyId)?.open ?? 0n),
  });
}
