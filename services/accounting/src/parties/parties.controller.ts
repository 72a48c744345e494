import { Controller } from '@nestjs/common';
import { balancesApi, ledgerApi, type Input, type PartyBalance, type Statement } from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import { Handles, PartyCopies, type Context } from '@ta/service-kit';
import { ACCOUNT, PARTY_ACCOUNTS } from '../chart/codes';
import { readStatement } from '../journal/statement';
import { during, Lines, PartyBalances } from '../ledger/ledger.model';
import { SIDES } from '../ledger/turnover';
import { NOT_YET, OpenItems } from '../open-items/open-item.model';
import { getParty } from './party-copies';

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
    const lines = { partyId: params.id, account: { $in: PARTY_ACCOUNTS } };
    return readStatement(ctx, query, {
      lines,
      turnover: (reader, period) => reader.db(Lines).sum({ ...lines, ...during(period) }, SIDES),
    });
  }
}

async function readBalances(ctx: Context, ids: string[]): Promise<(partyId: string) => PartyBalance> {
  await ctx.freshen('sales');
  // An unused payment is a credit, never an overdue debt.
  const debts = [
    { account: ACCOUNT.receivables, side: 'debit' },
    { account: ACCOUNT.payables, side: 'credit' },
  ];
  const [balances, overdue] = await Promise.all([
    ctx.db(PartyBalances).find({ partyId: { $in: ids } }),
    ctx
      .db(OpenItems)
      .aggregate<{ _id: string; open: Money }>([
        { $match: { partyId: { $in: ids }, closedOn: NOT_YET, dueDate: { $lt: ctx.today() }, $or: debts } },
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
