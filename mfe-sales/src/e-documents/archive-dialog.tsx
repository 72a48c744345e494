import { eDocumentsApi } from '@ta/contracts';
import { endOfMonth, formatDate, startOfMonth } from '@ta/domain';
import { Button, Checkbox, DateRangeFilter, Dialog, useDownload, useToday, type DateRange } from '@ta/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function ArchiveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const today = useToday();
  const [range, setRange] = useState<DateRange>({ from: startOfMonth(today), to: endOfMonth(today) });
  const [onlyUnsent, setOnlyUnsent] = useState(false);
  const zip = useDownload(eDocumentsApi.getEDocumentArchive);
  const { from = '', to = '' } = range;

  function download(): void {
    const query = { from, to, unsent: onlyUnsent ? 'true' : 'false' } as const;
    const name = `e-Belgeler ${formatDate(from)}-${formatDate(to)}.zip`;
    zip.mutate({ args: { query }, name }, { onSuccess: onClose });
  }

  return (
    <Dialog title="XML'leri ZIP olarak indir" onClose={onClose}>
      <div className="flex flex-col gap-4">
        <DateRangeFilter bounded range={range} onChange={setRange} />
        <Checkbox
          label="Yalnızca gönderilmeyenler"
          checked={onlyUnsent}
          onChange={({ target }) => setOnlyUnsent(target.checked)}
        />
        <p className="text-xs text-muted">
          İptal edilen ya da bilgisi eksik belgeler, ZIP'in içindeki EKSIKLER.txt dosyasında nedenleriyle
          listelenir.
        </p>
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button
            variant="primary"
            icon={Download}
            busy={zip.isPending}
            disabled={!from || !to}
            onClick={download}
          >
            İndir
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
