import { workOrdersApi, type WorkOrder } from '@ta/contracts';
import { formatNumber, UNIT_NAMES } from '@ta/domain';
import { Button, ConfirmDialog, isZero, useCommand, useToast } from '@ta/ui';
import { Ban, Flag, PackageCheck, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { OutputDialog } from './output-dialog';
import { ReversalDialog } from './reversal-dialog';

export function WorkOrderActions({ order }: { order: WorkOrder }): ReactNode {
  const [dialog, setDialog] = useState<'output' | 'close' | 'cancel' | null>(null);
  const dismiss = (): void => setDialog(null);
  const toast = useToast();
  const start = useCommand(workOrdersApi.startWorkOrder, () => toast('Üretim başladı'));
  const close = useCommand(workOrdersApi.closeWorkOrder, dismiss);
  const { id, status, remaining, unit } = order;

  return (
    <>
      {status !== 'cancelled' && (
        <Button variant="ghost" icon={Ban} onClick={() => setDialog('cancel')}>
          İptal et
        </Button>
      )}
      {status === 'planned' && (
        <Button icon={Play} busy={start.isPending} onClick={() => start.mutate({ params: { id } })}>
          Başlat
        </Button>
      )}
      {status === 'part-done' && (
        <Button icon={Flag} onClick={() => setDialog('close')}>
          Kalanı kapat
        </Button>
      )}
      {!isZero(remaining) && (
        <Button variant="primary" icon={PackageCheck} onClick={() => setDialog('output')}>
          Üretim kaydet
        </Button>
      )}
      {dialog === 'output' && <OutputDialog order={order} onClose={dismiss} />}
      {dialog === 'cancel' && <ReversalDialog order={order} onClose={dismiss} />}
      {dialog === 'close' && (
        <ConfirmDialog
          title="İş emri kapatılsın mı?"
          confirmLabel="İş emrini kapat"
          busy={close.isPending}
          onConfirm={() => close.mutate({ params: { id } })}
          onClose={dismiss}
        >
          Kalan {formatNumber(remaining)} {UNIT_NAMES[unit]} üretilmeyecek. Üretilenler stokta kalır.
        </ConfirmDialog>
      )}
    </>
  );
}
