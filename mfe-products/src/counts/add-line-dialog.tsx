import { CountInput, countsApi, type Item } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { Dialog, Field, Form, FormActions, NumberField, useApi, useApiForm, useToast } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { GoodsBox } from '../catalogue/goods-box';

const LineInput = z.object({ productId: z.string().min(1, 'Ürün seçiniz'), counted: CountInput });

/** For goods that are on the shelf but not on the sheet, and have no barcode to scan. */
export function AddLineDialog({ countId, onClose }: { countId: string; onClose: () => void }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const [item, setItem] = useState<Item | null>(null);
  const form = useApiForm({
    schema: LineInput,
    defaultValues: { productId: '', counted: '' },
    warnOnLeave: false,
    save: ({ productId, counted }) =>
      api(countsApi.setCountLine, { params: { id: countId, productId }, body: { counted } }),
    onSaved: ({ name }) => {
      toast(`${name} sayıma yazıldı`);
      onClose();
    },
  });
  return (
    <Dialog title="Sayıma ürün ekle" onClose={onClose}>
      <Form form={form}>
        <Field name="productId" label="Ürün">
          {({ value: _, onChange, ...box }) => (
            <GoodsBox
              {...box}
              autoFocus
              text={item?.name ?? ''}
              onPick={(picked) => {
                setItem(picked);
                onChange(picked?.id ?? '');
              }}
            />
          )}
        </Field>
        <NumberField
          name="counted"
          label="Sayılan miktar"
          suffix={item ? UNIT_NAMES[item.unit] : undefined}
        />
        <FormActions form={form} submitLabel="Ekle" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
