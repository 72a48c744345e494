import { itemsApi, MAX_PAGE_SIZE, partiesApi, partyPricesApi, type Item, type Party } from '@ta/contracts';
import { divideHalfUp, HUNDRED_PERCENT, money, percent, quantity, unitPrice } from '@ta/domain';
import { asRefusal, queryKeyOf, useApi, useToast, type Api } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useFormContext, type UseFormReturn } from 'react-hook-form';
import { readFigure } from './live-totals';
import type { DocumentValues, LineValues } from './values';

export type PricedItem = Item & { listPrice: string };

export const itemKeyOf = (id: string): unknown[] => queryKeyOf(itemsApi.getItem, { params: { id } });

/** A list price in the document's terms: its unit, its currency, and with KDV if it says so. */
export function priceOf(listPrice: string, line: LineValues, values: DocumentValues): string {
  const rate = values.currency === 'TRY' ? unitPrice.one : readFigure(unitPrice, values.exchangeRate);
  if (!listPrice || !rate) return '';
  const vat = values.pricesIncludeVat ? percent.parse(line.vatRate) : 0n;
  const scaled = unitPrice.parse(listPrice) * quantity.parse(line.unitFactor) * (HUNDRED_PERCENT + vat);
  // A price that had to be converted is rounded to the kuruş or cent.
  const scale = vat === 0n && values.currency === 'TRY' ? unitPrice : money;
  return scale.format(divideHalfUp(scaled * scale.one, rate * quantity.one * HUNDRED_PERCENT));
}

/** Brings prices that are still the list's into the document's present terms. A typed price stands. */
export function reprice({
  getValues,
  setValue,
}: Pick<UseFormReturn<DocumentValues>, 'getValues' | 'setValue'>): void {
  const values = getValues();
  values.lines.forEach((line, index) => {
    const price = line.listPrice === null ? line.unitPrice : priceOf(line.listPrice, line, values);
    if (price !== line.unitPrice) setValue(`lines.${index}.unitPrice`, price);
  });
}

async function fetchPrices(api: Api, partyId: string, productIds: string[]): Promise<Map<string, string>> {
  const prices = new Map<string, string>();
  for (let start = 0; start < productIds.length; start += MAX_PAGE_SIZE) {
    const ids = productIds.slice(start, start + MAX_PAGE_SIZE).join(',');
    const { items } = await api(partyPricesApi.getPartyPrices, { params: { id: partyId }, query: { ids } });
    for (const item of items) prices.set(item.productId, item.unitPrice ?? '');
  }
  return prices;
}

/** Gives each item the price that this document's party gets: their list's, or else the catalogue's. */
export function usePricing(): (items: Item[]) => Promise<PricedItem[]> {
  const api = useApi();
  const queryClient = useQueryClient();
  const { getValues } = useFormContext<DocumentValues>();

  async function hasPriceList(id: string): Promise<boolean> {
    const args = { params: { id } };
    const known = queryClient.getQueryData<Party>(queryKeyOf(partiesApi.getParty, args));
    return (known ?? (await api(partiesApi.getParty, args))).priceListId !== null;
  }

  return async (items) => {
    const [direction, partyId] = getValues(['direction', 'partyId']);
    const isListed = direction === 'sale' && partyId !== '' && (await hasPriceList(partyId));
    const listed = await fetchPrices(api, partyId, isListed ? items.map(({ id }) => id) : []);
    return items.map((item) => ({
      ...item,
      listPrice: listed.get(item.id) ?? (direction === 'sale' ? item.salePrice : item.purchasePrice) ?? '',
    }));
  };
}

/** For a customer who is picked, or changed, after the products. */
export function useRepriceForCustomer(): (party: Party | null) => Promise<void> {
  const api = useApi();
  const toast = useToast();
  const form = useFormContext<DocumentValues>();

  return async (party) => {
    if (!party || form.getValues('direction') !== 'sale') return;
    const ids = form.getValues('lines').flatMap((line) => (line.listPrice === null ? [] : [line.productId]));
    try {
      const prices = await fetchPrices(api, party.id, [...new Set(ids)]);
      if (form.getValues('partyId') !== party.id) return;
      form.getValues('lines').forEach(({ productId, listPrice }, index) => {
        if (listPrice !== null) form.setValue(`lines.${index}.listPrice`, prices.get(productId) ?? listPrice);
      });
      reprice(form);
    } catch (error) {
      toast(
        `Müşterinin fiyatları alınamadı; satırlardaki fiyatları kontrol edin. ${asRefusal(error).message}`,
        'warn',
      );
    }
  };
}
