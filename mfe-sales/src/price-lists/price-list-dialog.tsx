import { MAX_PAGE_SIZE, PriceListInput, priceListsApi, type PriceList } from '@ta/contracts';
import { Dialog, Form, FormActions, SelectField, TextField, useApi, useApiForm, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfPriceList } from './paths';

export function PriceListDialog({
  editing,
  onClose,
}: {
  editing?: PriceList;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const others =
    useApiQuery(priceListsApi.listPriceLists, { query: { limit: MAX_PAGE_SIZE } }, { enabled: !editing }).data
      ?.items ?? [];
  const form = useApiForm({
    schema: PriceListInput,
    defaultValues: { name: editing?.name ?? '', note: editing?.note ?? '', copyFrom: 'catalogue' },
    save: ({ copyFrom, ...body }, options) =>
      editing
        ? api(priceListsApi.renamePriceList, { params: { id: editing.id }, body })
        : api(priceListsApi.createPriceList, { body: { ...body, copyFrom } }, options),
    onSaved: (saved) => (editing ? onClose() : void navigate(pathOfPriceList(saved))),
  });

  return (
    <Dialog title={editing ? 'Listeyi düzenle' : 'Yeni fiyat listesi'} onClose={onClose}>
      <Form form={form}>
        <TextField name="name" label="Liste adı" placeholder="Bayi fiyatları" />
        <TextField name="note" label="Açıklama" />
        {!editing && (
          <SelectField
            name="copyFrom"
            label="Başlangıç fiyatları"
            hint="Sonra toplu zam ya da indirimle hepsini birden değiştirebilirsiniz"
            choices={[
              { value: 'catalogue', label: 'Ürün kartlarındaki satış fiyatları' },
              ...others.map(({ id, name }) => ({ value: id, label: `${name} listesinin kopyası` })),
              { value: '', label: 'Boş liste' },
            ]}
          />
        )}
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
