import {
  itemsApi,
  PriceChange,
  priceListsApi,
  UnitPriceInput,
  type Item,
  type ListPrice,
} from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import {
  Button,
  Combobox,
  Dialog,
  Field,
  Form,
  FormActions,
  MoneyField,
  queryKeyOf,
  useApi,
  useApiForm,
  useCommand,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';

const OPTION_COUNT = 8;
const Price = PriceChange.extend({ unitPrice: UnitPriceInput });

interface Props {
  listId: string;
  /** Without it, the dialog asks for the product too. */
  editing?: ListPrice;
  onClose: () => void;
}

export function PriceDialog({ listId, editing, onClose }: Props): ReactNode {
  const api = useApi();
  const params = { id: listId };
  const [picked, setPicked] = useState<Item | null>(null);
  const remove = useCommand(priceListsApi.setPrices, onClose);
  const form = useApiForm({
    schema: Price,
    defaultValues: { productId: editing?.productId ?? '', unitPrice: editing?.unitPrice ?? '' },
    save: (price) => api(priceListsApi.setPrices, { params, body: { prices: [price] } }),
    onSaved: onClose,
  });
  const cataloguePrice = editing?.cataloguePrice ?? picked?.salePrice;

  return (
    <Dialog title={editing?.name ?? 'Listeye ürün ekle'} onClose={onClose}>
      <Form form={form} enter="submit">
        {!editing && (
          <Field name="productId" label="Ürün / hizmet" hint="Listede zaten varsa fiyatı değişir">
            {({ value, onChange, ...control }) => (
              <Combobox<Item>
                {...control}
                placeholder="Ad, kod ya da barkod yazın"
                text={value ? (picked?.name ?? '') : ''}
                searchKey={queryKeyOf(itemsApi.listItems, 'price-list')}
                search={async (q, signal) =>
                  (await api(itemsApi.listItems, { query: { q, limit: OPTION_COUNT } }, { signal })).items
                }
                renderOption={({ name, code }) => (
                  <>
                    <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
                    <span className="text-xs text-faint">{code}</span>
                  </>
                )}
                onPick={(item) => {
                  setPicked(item);
                  onChange(item?.id ?? '');
                }}
              />
            )}
          </Field>
        )}
        <MoneyField
          name="unitPrice"
          label="Liste fiyatı (KDV hariç)"
          hint={cataloguePrice && `Ürün kartında ${formatMoney(cataloguePrice)}`}
        />
        <FormActions form={form} cancel={onClose}>
          {editing && (
            <Button
              variant="danger"
              busy={remove.isPending}
              onClick={() =>
                remove.mutate({
                  params,
                  body: { prices: [{ productId: editing.productId, unitPrice: null }] },
                })
              }
            >
              Listeden çıkar
            </Button>
          )}
        </FormActions>
      </Form>
    </Dialog>
  );
}
