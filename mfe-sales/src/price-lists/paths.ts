export const PRICE_LISTS_PATH = '/modules/sales/price-lists';

export const pathOfPriceList = ({ id }: { id: string }): string => `${PRICE_LISTS_PATH}/${id}`;
