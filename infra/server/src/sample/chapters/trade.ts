import { invoicesApi, itemsApi, partiesApi, paymentsApi } from '@ta/contracts';
import { money } from '@ta/domain';
import { planTrade } from '../trade/plan-trade';
import type { Chapter } from '../sample';

/** Six months of purchases, sales, collections and payments, entered in date order. */
export const trade: Chapter = {
  name: 'trade',
  async write(sample) {
    const partyNamed = await sample.idsBy(partiesApi.listParties, 'name');
    const itemCoded = await sample.idsBy(itemsApi.listItems, 'code');

    for (const { party, ...deal } of planTrade(sample.today)) {
      const partyId = partyNamed(party.name);
      if ('amount' in deal) {
        await sample.send(paymentsApi.createPayment, {
          body: { ...deal, partyId, amount: money.format(deal.amount) },
        });
        continue;
      }
      const lines = deal.lines.map(({ item, count, price, discountRates }) => ({
        productId: itemCoded(item.code),
        quantity: String(count),
        unitPrice: money.format(price),
        discountRates,
      }));
      const discount = deal.discount ? money.format(deal.discount) : null;
      await sample.send(invoicesApi.createInvoice, { body: { ...deal, partyId, lines, discount } });
    }
  },
};
