import { Controller } from '@nestjs/common';
import { creditApi as api, exposureApi, type Input, type PartyCredit } from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, notFound, PartyCopies, type Context } from '@ta/service-kit';
import { exposureOf } from './exposure';

@Controller()
export class CreditController {
  @Handles(api.getPartyCredit)
  async get(ctx: Context, { params }: Input<typeof api.getPartyCredit>): Promise<PartyCredit> {
    // The limit may have been changed a moment ago.
    await ctx.freshen('customers');
    const party = await PartyCopies.findOne(ctx, params.id);
    if (!party) throw notFound('Cari');
    const booked = await ctx.call(exposureApi.getPartyExposure, { params });
    const { balance, unclearedCheques, uninvoiced } = await ctx.snapshot((reader) =>
      exposureOf(reader, party.id, booked),
    );
    const limit = party.creditLimit;
    return {
      limit,
      balance: money.format(balance),
      unclearedCheques: money.format(unclearedCheques),
      uninvoiced: money.format(uninvoiced),
      remaining: limit && money.format(money.parse(limit) - balance - unclearedCheques - uninvoiced),
    };
  }
}
