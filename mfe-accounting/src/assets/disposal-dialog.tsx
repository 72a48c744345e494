import { assetsApi, DisposalInput, type Asset } from '@ta/contracts';
import {
  DateField,
  Dialog,
  Form,
  FormActions,
  MoneyField,
  useApi,
  useApiForm,
  useToast,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';

export function DisposalDialog({ asset, onClose }: { asset: Asset; onClose: () => void }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: DisposalInput,
    defaultValues: { date: useToday(), proceeds: '' },
    save: (body, options) => api(assetsApi.disposeOfAsset, { params: { id: asset.id }, body }, options),
    onSaved: () => {
      toast('Sabit kıymet elden çıkarıldı');
      onClose();
    },
    warnOnLeave: false,
  });
  return (
    <Dialog title="Elden çıkar" onClose={onClose}>
      <Form form={form}>
        <p className="text-sm text-muted">
          {asset.name} için önceki ayın sonuna kadarki amortisman ayrılır, kalan değeri defterden düşülür.
          Sattıysanız faturasını her zamanki gibi kesin: bedeli satışlardan alınır, farkı kâr ya da zarar
          yazılır.
        </p>
        <DateField name="date" label="Çıkış tarihi" />
        <MoneyField name="proceeds" label="Satış bedeli" hint="KDV hariç; hurdaya ayrıldıysa boş bırakın" />
        <FormActions form={form} submitLabel="Elden çıkar" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
