import { WarehouseInput, warehousesApi, type Warehouse } from '@ta/contracts';
import {
  Card,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  Page,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { WAREHOUSES } from '../paths';

export function AddWarehousePage(): ReactNode {
  return <WarehouseForm />;
}

export function EditWarehousePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(warehousesApi.getWarehouse, { params: { id } })}>
      {(warehouse) => <WarehouseForm editing={warehouse} />}
    </Loaded>
  );
}

function WarehouseForm({ editing }: { editing?: Warehouse }): ReactNode {
  // Live updates may bring a newer version; the edit stays based on the one that filled the form.
  const [warehouse] = useState(editing);
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: WarehouseInput,
    defaultValues: {
      name: warehouse?.name ?? '',
      address: warehouse?.address ?? '',
      note: warehouse?.note ?? '',
    },
    save: (body, options) =>
      warehouse
        ? api(warehousesApi.updateWarehouse, {
            params: { id: warehouse.id },
            body: { ...body, version: warehouse.version },
          })
        : api(warehousesApi.createWarehouse, { body }, options),
    onSaved: (saved) => {
      toast(`${saved.name} kaydedildi`);
      void navigate(`${WAREHOUSES}/${saved.id}`, { replace: true });
    },
  });

  const back = warehouse
    ? { to: `${WAREHOUSES}/${warehouse.id}`, label: warehouse.name }
    : { to: WAREHOUSES, label: 'Depolar' };
  return (
    <Page narrow title={warehouse ? 'Depoyu düzenle' : 'Yeni depo'} back={back}>
      <Form form={form}>
        <Card title="Depo bilgileri" description="Yalnızca depo adı zorunludur.">
          <FieldGrid>
            <TextField wide name="name" label="Depo adı" autoFocus />
            <TextField wide name="address" label="Adres" />
            <TextAreaField wide name="note" label="Not" />
          </FieldGrid>
        </Card>
        <FormActions form={form} cancel={back.to} />
      </Form>
    </Page>
  );
}
