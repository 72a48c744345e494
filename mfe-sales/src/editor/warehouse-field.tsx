import { MAX_WAREHOUSES, warehousesApi, type Item } from '@ta/contracts';
import { SelectField, useApiQuery } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { DocumentValues } from './values';

/** Shown only to a company with several warehouses, on a document that can move goods. */
export function WarehouseField({ className }: { className: string }): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const query = { limit: MAX_WAREHOUSES };
  const warehouses = useApiQuery(warehousesApi.listWarehouses, { query }).data?.items ?? [];
  const chosenId = useWatch({ control, name: 'warehouseId', exact: true });
  // A carried-over document whose own lines move goods arrives with its warehouse.
  const hasNewProductLine = useWatch({
    control,
    name: 'lines',
    compute: (lines: DocumentValues['lines']) => lines.some(({ source, account }) => !source && !account),
  });
  const isShown = warehouses.length > 1 && (chosenId !== '' || hasNewProductLine);
  const defaultId = warehouses.find(({ isDefault }) => isDefault)?.id;
  const isGone = chosenId === '' ? isShown : !warehouses.some(({ id }) => id === chosenId);

  useEffect(() => {
    if (isGone && defaultId && getValues('warehouseId') !== defaultId) setValue('warehouseId', defaultId);
  }, [isGone, defaultId, getValues, setValue]);

  if (!isShown) return null;
  return (
    <SelectField
      name="warehouseId"
      label="Depo"
      choices={warehouses.map(({ id, name }) => ({ value: id, label: name }))}
      className={className}
    />
  );
}

/** Tells a product's stock in the chosen warehouse, or in all of them while none is chosen. */
export function useStockOf(): (item: Item) => string {
  const chosenId = useWatch<DocumentValues, 'warehouseId'>({ name: 'warehouseId', exact: true });
  return ({ stock, levels }) =>
    chosenId ? (levels.find(({ warehouseId }) => warehouseId === chosenId)?.quantity ?? '0') : stock.quantity;
}
