import { itemUpkeepApi } from '@ta/contracts';
import { useApiQuery, type ListFilter } from '@ta/ui';

export function useCategories(): string[] {
  return useApiQuery(itemUpkeepApi.listCategories, {}).data?.items.map(({ name }) => name) ?? [];
}

/** No filter for a company that uses no categories. */
export function useCategoryFilter(): ListFilter[] {
  const choices = useCategories().map((name) => ({ value: name, label: name }));
  if (choices.length === 0) return [];
  return [{ name: 'category', label: 'Kategori', all: 'Tüm kategoriler', choices, asSelect: true }];
}
