import { countsApi, NewCountInput, type Warehouse } from '@ta/contracts';
import {
  CheckboxField,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  SelectField,
  TextField,
  useApi,
  useApiForm,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { COUNTS } from '../paths';
import { choicesFrom, startingWarehouseId, useWarehouses } from '../warehouses/use-warehouses';

interface Props {
  warehouseId?: string;
  onClose: () => void;
}

export function NewCountDialog(props: Props): ReactNode {
  return (
    <Dialog title="Yeni sayım" onClose={props.onClose}>
      <Loaded query={useWarehouses()}>{({ items }) => <NewCountForm {...props} warehouses={items} />}</Loaded>
    </Dialog>
  );
}

function NewCountForm({ warehouseId, warehouses, onClose }: Props & { warehouses: Warehouse[] }): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const form = useApiForm({
    schema: NewCountInput,
    defaultValues: {
      warehouseId: startingWarehouseId(warehouses, warehouseId),
      asOf: '',
      note: '',
      prefill: true,
    },
    warnOnLeave: false,
    save: (body, options) => api(countsApi.openCount, { body }, options),
    onSaved: ({ id }) => void navigate(`${COUNTS}/${id}`),
  });
  return (
    <Form form={form}>
      <p className="text-sm text-muted">
        Sayım sürerken alış ve satış durmaz: her ürün, sayıldığı andaki kayıtlı stokla karşılaştırılır.
      </p>
      <FieldGrid>
        <SelectField name="warehouseId" label="Depo" choices={choicesFrom(warehouses)} autoFocus />
        <DateField name="asOf" label="Geçmiş tarih" hint="Yalnızca daha önce kâğıtta saydıysanız" />
        <TextField wide name="note" label="Not" maxLength={300} />
      </FieldGrid>
      <CheckboxField name="prefill" label="Depodaki bütün ürünleri listele" />
      <FormActions form={form} submitLabel="Sayımı başlat" cancel={onClose} />
    </Form>
  );
}
