import { DateInput, optional, ReversalInput, workOrdersApi, type WorkOrder } from '@ta/contracts';
import { Button, DateField, Dialog, Form, TextField, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';

const Reversal = ReversalInput.extend({ date: optional(DateInput).transform((date) => date ?? undefined) });

interface ReversalDialogProps {
  order: WorkOrder;
  /** Takes back only this output; without it the whole order is cancelled. */
  outputId?: string;
  onClose: () => void;
}

export function ReversalDialog({ order, outputId, onClose }: ReversalDialogProps): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { id, number, outputs } = order;
  const movesGoods = outputs.some(({ reversal }) => !reversal);
  const form = useApiForm({
    schema: Reversal,
    defaultValues: { reason: '', date: '' },
    save: (body, options) =>
      outputId
        ? api(workOrdersApi.reverseOutput, { params: { id, outputId }, body }, options)
        : api(workOrdersApi.cancelWorkOrder, { params: { id }, body }, options),
    onSaved: () => {
      toast(outputId ? 'Üretim kaydı geri alındı' : `${number} iptal edildi`);
      onClose();
    },
  });

  return (
    <Dialog
      title={outputId ? 'Üretim kaydı geri alınsın mı?' : 'İş emri iptal edilsin mi?'}
      onClose={onClose}
    >
      <Form form={form} enter="submit">
        <p className="text-sm text-muted">
          {movesGoods
            ? 'Üretilen ürün stoktan çıkar, malzemeler stoğa döner ve maliyeti ters kayıtla geri alınır.'
            : 'Stok ve muhasebe kayıtları etkilenmez. İş emri, numarasıyla birlikte kayıtlarda kalır.'}
        </p>
        <TextField name="reason" label="İptal nedeni" maxLength={300} />
        {movesGoods && (
          <DateField
            name="date"
            label="İptal tarihi"
            hint="Boş bırakılırsa üretim tarihi; o ay kapalıysa bugün"
          />
        )}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant="danger" busy={form.isSaving}>
            {outputId ? 'Kaydı geri al' : 'İş emrini iptal et'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
