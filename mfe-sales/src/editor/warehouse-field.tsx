import { MAX_WAREHOUSES, warehousesApi, type Warehouse } from '@ta/contracts';
import { SelectField, useApiQuery } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { DocumentValues } from './values';

function useWarehouses(enabled = true): Warehouse[] {
  const query = { limit: MAX_WAREHOUSES };
  return useApiQuery(warehousesApi.listWarehouses, { query }, { enabled }).data?.items ?? [];
}

/** Shown only to a company with several warehouses, on a document that can move goods. */
export function WarehouseField({ className }: { className: string }): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const warehouses = useWarehouses();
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

/** A product's stock in the chosen warehouse: null until it is known, and undefined where there is no choice. */
export function useWarehouseStock(productId: string, enabled: boolean): string | null | undefined {
  const warehouseId = useWatch<DocumentValues, 'warehouseId'>({ name: 'warehouseId', exact: true });
  const hasChoice = useWarehouses(enabled).length > 1 && warehouseId !== '';
  const { data } = useApiQuery(
    warehousesApi.listItemLevels,
    { params: { id: productId } },
    { enabled: enabled && hasChoice },
  );
  if (!hasChoice) return undefined;
  return data?.items.find((level) => level.warehouseId === warehouseId)?.quantity ?? null;
}
