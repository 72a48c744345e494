import { MAX_PAGE_SIZE, partyUpkeepApi, priceListsApi } from '@ta/contracts';
import {
  Card,
  FieldGrid,
  IntegerField,
  MoneyField,
  SelectField,
  TagsField,
  TextField,
  useApiQuery,
} from '@ta/ui';
import type { ReactNode } from 'react';

export function TradeTermsCard({ priceListId }: { priceListId: string | null }): ReactNode {
  const tags = useApiQuery(partyUpkeepApi.listTags, {}).data?.items ?? [];
  const lists = useApiQuery(priceListsApi.listPriceLists, { query: { limit: MAX_PAGE_SIZE } });
  const choices =
    lists.data?.items.map(({ id, name }) => ({ value: id, label: name })) ??
    (priceListId ? [{ value: priceListId, label: 'Mevcut liste' }] : []);

  return (
    <Card title="Ticari koşullar">
      <FieldGrid>
        <IntegerField
          name="paymentTermDays"
          label="Vade"
          suffix="gün"
          hint="Faturalarda vade tarihi buna göre önerilir"
        />
        <MoneyField name="creditLimit" label="Kredi limiti" hint="Boş bırakılırsa limit uygulanmaz" />
        <SelectField
          name="priceListId"
          label="Fiyat listesi"
          hint={lists.isError && 'Fiyat listeleri yüklenemedi'}
          choices={[{ value: '', label: 'Ürün kartındaki fiyatlar' }, ...choices]}
        />
        <TextField name="iban" label="IBAN" placeholder="TR00 0000 0000 0000 0000 0000 00" />
        <TagsField
          wide
          name="tags"
          label="Etiketler"
          maxLength={40}
          suggestions={tags.map(({ tag }) => tag)}
        />
      </FieldGrid>
    </Card>
  );
}
