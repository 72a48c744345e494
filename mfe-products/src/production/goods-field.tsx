import { itemsApi, recipesApi, type ProductLabel } from '@ta/contracts';
import { Combobox, Field, queryKeyOf, useApi, type FieldProps } from '@ta/ui';
import type { ReactNode } from 'react';

const OPTION_COUNT = 8;

export type Picked = Omit<ProductLabel, 'productId'> & { id: string };

interface GoodsFieldProps extends FieldProps {
  /** The name of what the field holds. */
  text: string | undefined;
  /** Offers only products that have a recipe. */
  withRecipe?: boolean;
  autoFocus?: boolean;
  disabled?: boolean;
  onPick: (goods: Picked) => void;
}

/** A form field that holds the id of some goods. */
export function GoodsField({
  text = '',
  withRecipe,
  autoFocus,
  disabled,
  onPick,
  ...field
}: GoodsFieldProps): ReactNode {
  const api = useApi();
  async function search(q: string, signal: AbortSignal): Promise<Picked[]> {
    const query = { q, limit: OPTION_COUNT };
    const page = withRecipe
      ? await api(recipesApi.listRecipes, { query }, { signal })
      : await api(itemsApi.listItems, { query: { ...query, kind: 'goods' } }, { signal });
    return page.items;
  }

  return (
    <Field {...field}>
      {({ value, onChange, ...control }) => (
        <Combobox<Picked>
          {...control}
          autoFocus={autoFocus}
          disabled={disabled}
          placeholder="Ad ya da kod yazın"
          text={value ? text : ''}
          searchKey={queryKeyOf(withRecipe ? recipesApi.listRecipes : itemsApi.listItems, 'production')}
          search={search}
          renderOption={({ name, code }) => (
            <>
              <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
              <span className="shrink-0 text-xs text-faint">{code}</span>
            </>
          )}
          onPick={(picked) => {
            onChange(picked?.id ?? '');
            if (picked) onPick(picked);
          }}
        />
      )}
    </Field>
  );
}
