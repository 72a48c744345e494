import { CancellationInput, documentsApi, isPosted, postedOn, type DocumentDetail } from '@ta/contracts';
import { formatDate, formatMoneyIn } from '@ta/domain';
import { Button, DateField, Dialog, Form, TextField, useApi, useApiForm, useToast, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { isPayable, paymentDirectionOf, TYPES } from '../kinds';

function effectsOf(document: DocumentDetail): string[] {
  const { type, lines, chain, party, currency, totals } = document;
  const isOutward = paymentDirectionOf(document) === 'in';
  const deliveries = new Set(chain.filter((link) => link.type === 'delivery').map((link) => link.id));
  const movedGoods = lines.some(
    ({ kind, source }) => kind === 'goods' && !deliveries.has(source?.documentId ?? ''),
  );
  const amount = formatMoneyIn(currency, totals.payable);
  return [
    isPayable(document) &&
      `${party.name} hesabındaki ${amount} ${isOutward ? 'borç' : 'alacak'} ters kayıtla geri alınır.`,
    isPayable(document) && 'Bu belge için yapılmış ödeme varsa cari hesapta kalır.',
    isPosted(document) && movedGoods && (isOutward ? 'Ürünler stoğa geri döner.' : 'Ürünler stoktan çıkar.'),
    document.freight !== null && 'Nakliye payları ürünlerin maliyetinden geri alınır.',
    lines.some(({ source }) => source) && 'Miktarlar, bağlı olduğu belgenin kalanına geri eklenir.',
    `${TYPES[type].noun} numarasıyla birlikte kayıtlarda kalır. İptal geri alınamaz.`,
  ].filter((effect) => effect !== false);
}

export function CancelDialog({
  document,
  onClose,
}: {
  document: DocumentDetail;
  onClose: () => void;
}): ReactNode {
  const { noun, object } = TYPES[document.type];
  const api = useApi();
  const toast = useToast();
  const today = useToday();
  const posted = postedOn(document);
  const form = useApiForm({
    schema: CancellationInput,
    defaultValues: { reason: '', date: posted > today ? posted : today },
    save: (body, options) => api(documentsApi.cancelDocument, { params: { id: document.id }, body }, options),
    onSaved: ({ number }) => {
      toast(`${number ?? noun} iptal edildi`);
      onClose();
    },
  });
  return (
    <Dialog title={`${noun} iptal edilsin mi?`} onClose={onClose}>
      <Form form={form}>
        <ul className="flex list-disc flex-col gap-1 pl-5 text-sm text-muted">
          {effectsOf(document).map((effect) => (
            <li key={effect}>{effect}</li>
          ))}
        </ul>
        <div className="grid gap-4 sm:grid-cols-[minmax(0,1fr)_10rem]">
          <TextField name="reason" label="İptal nedeni" maxLength={300} />
          <DateField name="date" label="İptal tarihi" />
        </div>
        {isPosted(document) && posted < today && (
          <p className="text-xs text-muted">
            Belge, iptal tarihine kadar geçerli sayılır. Yerine aynı tarihle doğrusunu girecekseniz iptal
            tarihini {formatDate(posted)} yapın.
          </p>
        )}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant="danger" busy={form.isSaving}>
            {object} iptal et
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
