import { partiesApi, priceListsApi } from '@ta/contracts';
import type { Chapter } from '../sample';
import { CUSTOMERS, type Customer } from './parties';

const isMarket = ({ ranges }: Customer): boolean =>
  ranges.includes('staples') && !ranges.includes('packaging');

export const segmentOf = (customer: Customer): string =>
  isMarket(customer) ? 'Market' : customer.ranges.includes('staples') ? 'Otel ve restoran' : 'Kafe';

const LISTS = [
  { name: 'Market fiyatları', note: 'Düzenli sipariş veren marketler', segment: 'Market', percent: '4' },
  { name: 'Otel ve restoran', note: 'Sözleşmeli mutfaklar', segment: 'Otel ve restoran', percent: '2.5' },
];

export const priceLists: Chapter = {
  name: 'price-lists',
  async write(sample) {
    const partyId = await sample.idsBy(partiesApi.listParties, 'name');
    for (const { name, note, segment, percent } of LISTS) {
      const { id, version } = await sample.send(priceListsApi.createPriceList, {
        body: { name, note, copyFrom: 'catalogue' },
      });
      await sample.send(priceListsApi.applyRise, {
        params: { id },
        body: { percent, direction: 'cut', step: '0.50', version },
      });
      for (const customer of CUSTOMERS.filter(
        (candidate) => candidate.size > 1 && segmentOf(candidate) === segment,
      ))
        await sample.send(partiesApi.updateParty, {
          params: { id: partyId(customer.name) },
          body: { priceListId: id },
        });
    }
  },
};
