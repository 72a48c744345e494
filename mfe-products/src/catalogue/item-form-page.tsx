import { ITEM_KIND_NAMES, ItemInput, itemsApi, type Item } from '@ta/contracts';
import { CURRENT_VAT_RATES, formatPercent, UNIT_NAMES } from '@ta/domain';
import {
  Card,
  choicesOf,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  MoneyField,
  Page,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useMe,
  useToast,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { OtherUnitsCard } from './other-units-card';
import { StockClassCard } from './stock-class-card';
import { TrackingCard } from './tracking-card';

const VAT_CHOICES = CURRENT_VAT_RATES.map((rate) => ({ value: rate, label: formatPercent(rate) }));

export function AddItemPage(): ReactNode {
  return <ItemForm />;
}

export function EditItemPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(itemsApi.getItem, { params: { id } })}>
      {(item) => <ItemForm editing={item} />}
    </Loaded>
  );
}

function valuesOf(item: Item | undefined, defaultVatRate: number): ItemInput {
  return {
    name: item?.name ?? '',
    code: item?.code ?? '',
    barcode: item?.barcode ?? '',
    otherBarcodes: item?.otherBarcodes ?? [],
    category: item?.category ?? '',
    minimumStock: item?.minimumStock ?? '',
    kind: item?.kind ?? 'goods',
    stockClass: item?.stockClass ?? 'merchandise',
    unit: item?.unit ?? 'C62',
    otherUnits: item?.otherUnits ?? [],
    salePrice: item?.salePrice ?? '',
    purchasePrice: item?.purchasePrice ?? '',
    vatRate: item?.vatRate ?? String(defaultVatRate),
  };
}

function ItemForm({ editing }: { editing?: Item }): ReactNode {
  // Live updates may bring a newer version; the edit stays based on the one that filled the form.
  const [item] = useState(editing);
  const { company } = useMe();
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: ItemInput,
    defaultValues: valuesOf(item, company.settings.taxRate),
    save(values, options) {
      // A service's form has no box for it, but may still hold what was typed for goods.
      const body = values.kind === 'service' ? { ...values, minimumStock: null } : values;
      return item
        ? api(itemsApi.updateItem, { params: { id: item.id }, body: { ...body, version: item.version } })
        : api(itemsApi.createItem, { body }, options);
    },
    onSaved: (saved) => {
      toast(`${saved.name} kaydedildi`);
      void navigate(`/products/${saved.id}`, { replace: true });
    },
  });

  const back = item
    ? { to: `/products/${item.id}`, label: item.name }
    : { to: '/modules/products', label: 'Ürünler' };
  const hasMoved = Boolean(item?.lastMoveDate);

  return (
    <Page narrow title={item ? 'Ürünü düzenle' : 'Yeni ürün'} back={back}>
      <Form form={form}>
        <Card title="Ürün bilgileri" description="Ürün adı ve stok kodu zorunludur.">
          <FieldGrid>
            <TextField wide name="name" label="Ürün adı" autoFocus />
            <TextField name="code" label="Stok kodu" />
            <TextField name="barcode" label="Barkod" hint="Okuyucuyla da girebilirsiniz" />
            <SelectField
              name="kind"
              label="Tür"
              choices={choicesOf(ITEM_KIND_NAMES)}
              disabled={item !== undefined}
              hint={item ? 'Tür sonradan değiştirilemez' : 'Hizmette stok tutulmaz. Sonradan değiştirilemez'}
            />
            <SelectField
              name="unit"
              label="Birim"
              choices={choicesOf(UNIT_NAMES)}
              disabled={hasMoved}
              hint={
                hasMoved
                  ? 'Stok hareketi gördüğü için değiştirilemez'
                  : 'İlk stok hareketine kadar değiştirilebilir'
              }
            />
          </FieldGrid>
        </Card>
        <OtherUnitsCard />
        <Card title="Fiyatlar" description="KDV hariç girin. Faturada önerilir, orada değiştirebilirsiniz.">
          <div className="grid gap-4 sm:grid-cols-3">
            <MoneyField name="purchasePrice" label="Alış fiyatı" />
            <MoneyField name="salePrice" label="Satış fiyatı" />
            <SelectField name="vatRate" label="KDV oranı" choices={VAT_CHOICES} />
          </div>
        </Card>
        <TrackingCard />
        <StockClassCard hasMoved={hasMoved} />
        <FormActions form={form} cancel={back.to} />
      </Form>
    </Page>
  );
}
