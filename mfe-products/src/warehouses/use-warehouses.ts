import { MAX_WAREHOUSES, warehousesApi, type Page, type Warehouse } from '@ta/contracts';
import { useApiQuery, type Choice, type ListFilter } from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';

/** All that are in use; they fit on one page. */
export function useWarehouses(): UseQueryResult<Page<Warehouse>> {
  return useApiQuery(warehousesApi.listWarehouses, { query: { limit: MAX_WAREHOUSES } });
}

export const choicesFrom = (warehouses: readonly Warehouse[]): Choice[] =>
  warehouses.map(({ id, name }) => ({ value: id, label: name }));

/** The wanted warehouse if it is in use, or else the default. */
export function startingWarehouseId(warehouses: readonly Warehouse[], wantedId: string | undefined): string {
  return (
    (warehouses.find(({ id }) => id === wantedId) ?? warehouses.find(({ isDefault }) => isDefault))?.id ?? ''
  );
}

/** No filter for a company with one warehouse. */
export function useWarehouseFilter(): ListFilter[] {
  const choices = choicesFrom(useWarehouses().data?.items ?? []);
  return choices.length < 2
    ? []
    : [{ name: 'warehouseId', label: 'Depo', all: 'Tüm depolar', choices, asSelect: true }];
}
