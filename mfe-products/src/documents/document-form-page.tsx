import {
  itemsApi,
  STOCK_DOCUMENT_NAMES,
  stockDocumentsApi,
  StockDocumentType,
  warehousesApi,
  type Item,
  type Warehouse,
} from '@ta/contracts';
import {
  ButtonLink,
  Card,
  choicesOf,
  DateField,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  Notice,
  Page,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useCan,
  useToast,
  useToday,
  useUrlState,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { STOCK_DOCUMENTS, WAREHOUSES } from '../paths';
import { choicesFrom, startingWarehouseId, useWarehouses } from '../warehouses/use-warehouses';
import { DOCUMENT_TYPES } from './document-types';
import { DocumentForm, lineFor } from './document-values';
import { LinesCard } from './lines-card';

export function AddDocumentPage(): ReactNode {
  const [{ productId = '' }] = useUrlState();
  const product = useApiQuery(itemsApi.getItem, { params: { id: productId } }, { enabled: productId !== '' });
  return (
    <Loaded query={useWarehouses()}>
      {({ items }) =>
        productId ? (
          <Loaded query={product}>{(item) => <Editor warehouses={items} startWith={item} />}</Loaded>
        ) : (
          <Editor warehouses={items} />
        )
      }
    </Loaded>
  );
}

function Editor({ warehouses, startWith }: { warehouses: Warehouse[]; startWith?: Item }): ReactNode {
  const [url] = useUrlState();
  const api = useApi();
  const can = useCan();
  const toast = useToast();
  const navigate = useNavigate();
  const today = useToday();
  const warehouseId = startingWarehouseId(warehouses, url.warehouseId);
  const others = warehouses.filter(({ id }) => id !== warehouseId);
  const startType =
    StockDocumentType.safeParse(url.type).data ?? (others.length > 0 ? 'transfer' : 'manual-in');

  const form = useApiForm({
    schema: DocumentForm,
    keepAs: `stock-document:${startType}:${startWith?.id ?? ''}`,
    clearOnEdit: true,
    defaultValues: {
      type: startType,
      date: today,
      warehouseId,
      toWarehouseId: others.length === 1 ? others[0]?.id : '',
      reason: '',
      lines: startWith ? [lineFor(startWith)] : [],
      picked: '',
    },
    save: (body, options) => api(stockDocumentsApi.postStockDocument, { body }, options),
    onSaved: ({ id, number }) => {
      toast(`${number} stoğa işlendi`);
      void navigate(`${STOCK_DOCUMENTS}/${id}`, { replace: true });
    },
  });
  const type = useWatch({ control: form.fields.control, name: 'type' });
  const { purpose, reason } = DOCUMENT_TYPES[type];
  const isTransfer = type === 'transfer';
  const choices = choicesFrom(warehouses);

  return (
    <Page
      narrow
      title={STOCK_DOCUMENT_NAMES[type]}
      description={purpose}
      back={{ to: STOCK_DOCUMENTS, label: 'Stok fişleri' }}
    >
      {isTransfer && others.length === 0 && (
        <Notice
          tone="warn"
          className="items-center"
          action={
            can(warehousesApi.createWarehouse) && (
              <ButtonLink size="sm" to={`${WAREHOUSES}/add`}>
                Depo ekle
              </ButtonLink>
            )
          }
        >
          Transfer için en az iki depo gerekir.
        </Notice>
      )}
      <Form form={form}>
        <Card>
          <FieldGrid>
            <SelectField name="type" label="İşlem" choices={choicesOf(STOCK_DOCUMENT_NAMES)} />
            <DateField name="date" label="Tarih" />
            <SelectField name="warehouseId" label={isTransfer ? 'Çıkış deposu' : 'Depo'} choices={choices} />
            {isTransfer && (
              <SelectField
                name="toWarehouseId"
                label="Giriş deposu"
                choices={[{ value: '', label: 'Seçin' }, ...choices]}
              />
            )}
            <TextField
              wide={isTransfer}
              name="reason"
              label={reason ? 'Neden' : 'Açıklama'}
              placeholder={reason}
              maxLength={300}
              autoFocus={DOCUMENT_TYPES[startType].reason !== undefined}
            />
          </FieldGrid>
        </Card>
        <LinesCard takesFocus={DOCUMENT_TYPES[startType].reason === undefined} />
        <FormActions form={form} submitLabel="Stoğa işle" cancel={STOCK_DOCUMENTS} />
      </Form>
    </Page>
  );
}
