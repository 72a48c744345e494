import { ITEM_KIND_NAMES, ItemInput, itemsApi, type Item } from '@ta/contracts';
import { CURRENT_VAT_RATES, formatPercent, GENERAL_VAT_RATE, UNIT_NAMES } from '@ta/domain';
import {
  choicesOf,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  SelectField,
  TextField,
  useApi,
  useApiForm,
} from '@ta/ui';
import type { ReactNode } from 'react';
import type * as z from 'zod';

const BARCODE = /^\d{8,14}$/;
const VAT_RATES = CURRENT_VAT_RATES.map((rate) => ({ value: rate, label: formatPercent(rate) }));

interface Props {
  /** A name, or a barcode that found nothing. */
  typed: string;
  /** What a document already says about it. */
  known?: Pick<z.input<typeof ItemInput>, 'code' | 'barcode' | 'unit' | 'vatRate'>;
  onSaved: (item: Item) => void;
  onClose: () => void;
}

/** Just enough of a product to put it on a document. The rest can be filled in on its page. */
export function QuickItem({ typed, known, onSaved, onClose }: Props): ReactNode {
  const api = useApi();
  const barcode = BARCODE.test(typed) ? typed : '';
  const form = useApiForm({
    schema: ItemInput,
    defaultValues: {
      name: barcode ? '' : typed,
      code: barcode,
      barcode,
      kind: 'goods',
      unit: 'C62',
      vatRate: GENERAL_VAT_RATE,
      salePrice: '',
      purchasePrice: '',
      ...known,
    },
    save: (body, options) => api(itemsApi.createItem, { body }, options),
    onSaved,
  });
  return (
    <Dialog title="Yeni ürün" onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField name="name" label="Ürün adı" maxLength={200} />
          <TextField name="code" label="Stok kodu" maxLength={50} />
          <MoneyField name="salePrice" label="Satış fiyatı (KDV hariç)" />
          <MoneyField name="purchasePrice" label="Alış fiyatı (KDV hariç)" />
          <SelectField name="kind" label="Tür" choices={choicesOf(ITEM_KIND_NAMES)} />
          <SelectField name="unit" label="Birim" choices={choicesOf(UNIT_NAMES)} />
          <SelectField name="vatRate" label="KDV oranı" choices={VAT_RATES} />
          <TextField name="barcode" label="Barkod" maxLength={50} />
        </FieldGrid>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
