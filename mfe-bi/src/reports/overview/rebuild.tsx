import { reportsApi } from '@ta/contracts';
import { Button, ConfirmDialog, useCan, useCommand, useToast } from '@ta/ui';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function Rebuild(): ReactNode {
  const can = useCan();
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const rebuild = useCommand(reportsApi.rebuildReports, ({ pending }) => {
    setAsking(false);
    toast(pending === 0 ? 'Raporlar baştan hesaplandı' : 'Raporlar baştan hesaplanıyor');
  });
  if (!can(reportsApi.rebuildReports)) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 text-xs text-muted">
      Satış ve stok raporları belgelerinizden hesaplanır ve her işlemle kendiliğinden güncellenir.
      <Button size="sm" variant="ghost" icon={RefreshCw} onClick={() => setAsking(true)}>
        Baştan hesapla
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Raporlar baştan hesaplansın mı?"
          confirmLabel="Baştan hesapla"
          busy={rebuild.isPending}
          onConfirm={() => rebuild.mutate({})}
          onClose={() => setAsking(false)}
        >
          Rapor verileri, ilk günden bu yana bütün kayıtlardan yeniden oluşturulur. Belgeleriniz ve
          defterleriniz değişmez; bitene kadar raporlar eksik görünür.
        </ConfirmDialog>
      )}
    </div>
  );
}
