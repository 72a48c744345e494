import {
  ASSET_ACCOUNTS,
  AssetInput,
  assetsApi,
  DEPRECIATION_ACCOUNTS,
  FIRST_YEAR_NAMES,
  type AssetDetail,
} from '@ta/contracts';
import {
  choicesOf,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  IntegerField,
  isZero,
  MoneyField,
  Notice,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useToast,
  useToday,
} from '@ta/ui';
import { useEffect, type ReactNode } from 'react';

const ACCOUNTS = Object.entries(ASSET_ACCOUNTS).map(([value, { name }]) => ({
  value,
  label: `${value} ${name}`,
}));
const EXPENSES = Object.entries(DEPRECIATION_ACCOUNTS).map(([value, name]) => ({
  value,
  label: `${value} ${name}`,
}));

export const hasPostings = (asset: AssetDetail): boolean =>
  asset.charges.length > 0 || asset.disposal !== null;

interface DialogProps {
  asset?: AssetDetail;
  onSaved: (asset: AssetDetail) => void;
  onClose: () => void;
}

export function AssetDialog({ asset, onSaved, onClose }: DialogProps): ReactNode {
  const api = useApi();
  const toast = useToast();
  const today = useToday();
  const form = useApiForm({
    schema: AssetInput,
    defaultValues: {
      name: asset?.name ?? '',
      account: asset?.account ?? '255',
      acquiredOn: asset?.acquiredOn ?? today,
      cost: asset?.cost ?? '',
      years: asset?.years ?? ASSET_ACCOUNTS['255'].years,
      firstYear: asset?.firstYear ?? 'whole',
      expenseAccount: asset?.expenseAccount ?? '770',
      broughtForward: !asset || isZero(asset.broughtForward) ? '' : asset.broughtForward,
      note: asset?.note ?? '',
      version: asset?.version,
    },
    save: (body, options) =>
      asset
        ? api(assetsApi.replaceAsset, { params: { id: asset.id }, body }, options)
        : api(assetsApi.createAsset, { body }, options),
    onSaved: (saved) => {
      toast('Sabit kıymet kaydedildi');
      onSaved(saved);
    },
  });

  const { watch, setValue, getFieldState } = form.fields;
  const account = watch('account');
  useEffect(() => {
    if (!asset && !getFieldState('years').isTouched) setValue('years', ASSET_ACCOUNTS[account].years);
  }, [asset, account, setValue, getFieldState]);

  return (
    <Dialog title={asset ? 'Sabit kıymeti düzenle' : 'Yeni sabit kıymet'} onClose={onClose}>
      <Form form={form}>
        {!asset && (
          <Notice tone="info">
            Kart, alışı deftere yazmaz. Alış faturasına aynı hesapla bir gider satırı ekleyin ya da fiş girin.
          </Notice>
        )}
        <FieldGrid>
          <TextField wide autoFocus name="name" label="Ad" />
          {!(asset && hasPostings(asset)) && <Terms />}
          <TextField wide name="note" label="Not" placeholder="Plaka, seri numarası, bulunduğu yer" />
        </FieldGrid>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}

function Terms(): ReactNode {
  return (
    <>
      <SelectField name="account" label="Hesap" choices={ACCOUNTS} />
      <DateField name="acquiredOn" label="Alış tarihi" />
      <MoneyField name="cost" label="Maliyet bedeli" hint="KDV hariç" />
      <IntegerField name="years" label="Faydalı ömür" suffix="yıl" hint="Mali müşavirinizle doğrulayın" />
      <SelectField name="firstYear" label="İlk yılın amortismanı" choices={choicesOf(FIRST_YEAR_NAMES)} />
      <SelectField name="expenseAccount" label="Gider hesabı" choices={EXPENSES} />
      <MoneyField
        wide
        name="broughtForward"
        label="Devreden amortisman"
        hint="Önceki defterlerinizde ayrılmış tutar; yeni alımda boş bırakın"
      />
    </>
  );
}
