import type { ItemInput } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { Card, FieldGrid, NumberField, TagsField, TextField } from '@ta/ui';
import { useId, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useCategories } from './use-categories';

export function TrackingCard(): ReactNode {
  const [kind, unit = 'C62'] = useWatch<ItemInput, ['kind', 'unit']>({ name: ['kind', 'unit'] });
  const categories = useCategories();
  const listId = useId();
  return (
    <Card title="Kategori ve takip">
      <FieldGrid>
        <TextField
          name="category"
          label="Kategori"
          list={listId}
          maxLength={60}
          hint="Seçin ya da yenisini yazın"
        />
        {kind !== 'service' && (
          <NumberField
            name="minimumStock"
            label="Asgari stok"
            suffix={UNIT_NAMES[unit]}
            hint="Stok bunun altına düşünce bildirim alırsınız"
          />
        )}
        <TagsField wide name="otherBarcodes" label="Ek barkodlar" suggestions={[]} maxLength={50} />
      </FieldGrid>
      <datalist id={listId}>
        {categories.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Card>
  );
}
