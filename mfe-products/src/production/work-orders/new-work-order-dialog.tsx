import { WorkOrderInput, workOrdersApi, type Recipe } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import {
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  NumberField,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useToast,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useWarehouses } from '../../warehouses/use-warehouses';
import { GoodsField, type Picked } from '../goods-field';
import { pathOfWorkOrder } from '../paths';

export function NewWorkOrderDialog({ recipe, onClose }: { recipe?: Recipe; onClose: () => void }): ReactNode {
  const [product, setProduct] = useState<Picked | undefined>(recipe);
  const warehouses = useWarehouses();
  const choices = (warehouses.data?.items ?? []).map(({ id, name, isDefault }) => ({
    value: isDefault ? '' : id,
    label: name,
  }));
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();
  const form = useApiForm({
    schema: WorkOrderInput,
    defaultValues: {
      productId: recipe?.id ?? '',
      quantity: recipe?.batch ?? '',
      dueDate: '',
      warehouseId: '',
      note: '',
    },
    save: (body, options) => api(workOrdersApi.createWorkOrder, { body }, options),
    onSaved: ({ id, number }) => {
      toast(`${number} açıldı`);
      void navigate(pathOfWorkOrder(id));
    },
  });

  return (
    <Dialog title="Yeni iş emri" onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <GoodsField
            wide
            withRecipe
            name="productId"
            label="Üretilecek ürün"
            hint="Yalnızca reçetesi olan ürünler listelenir"
            text={product?.name}
            disabled={recipe !== undefined}
            onPick={setProduct}
          />
          <NumberField name="quantity" label="Miktar" suffix={product && UNIT_NAMES[product.unit]} />
          <DateField name="dueDate" label="Termin" />
          {choices.length > 1 && (
            <SelectField
              wide
              name="warehouseId"
              label="Depo"
              hint="Malzemeler bu depodan çıkar, ürün bu depoya girer"
              choices={choices}
            />
          )}
          <TextField wide name="note" label="Not" />
        </FieldGrid>
        <FormActions form={form} submitLabel="İş emrini aç" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
