import { itemsApi } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { NumberField, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { DocumentValues } from './values';

/** What goods that come back with no invoice enter stock at. */
export function CostField({ index, isWatched }: { index: number; isWatched: boolean }): ReactNode {
  const id = useWatch<DocumentValues, `lines.${number}.productId`>({
    name: `lines.${index}.productId`,
    exact: true,
  });
  const { data: item } = useApiQuery(
    itemsApi.getItem,
    { params: { id } },
    { enabled: isWatched && id !== '' },
  );
  if (id === '' || item?.kind === 'service') return null;
  return (
    <NumberField
      dense
      name={`lines.${index}.unitCost`}
      label="Birim maliyet"
      placeholder={`1 ${item ? UNIT_NAMES[item.unit] : 'birim'} maliyeti; boşsa ortalama`}
      decimals={2}
      suffix="₺"
      className="col-span-4 @4xl:col-start-3 @4xl:col-end-6 @4xl:[&_label]:not-sr-only!"
    />
  );
}
