import { monthEndApi as api } from '@ta/contracts';
import { endOfMonth } from '@ta/domain';
import { Button, useDownload } from '@ta/ui';
import { Download, FileSpreadsheet, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { StepCard } from './step-card';

const CONTENTS = [
  'Mizan',
  'Yevmiye defteri',
  'KDV özeti',
  'Stok değerleme',
  'Alacak ve borç yaşlandırması',
  'Satış ve alış faturaları',
];

export function PackStep({ month, isClosed }: { month: string; isClosed: boolean }): ReactNode {
  const pack = useDownload(api.downloadPack);
  const journal = useDownload(api.downloadHledger);
  const to = endOfMonth(`${month}-01`);
  return (
    <StepCard
      step={4}
      state={isClosed ? 'done' : 'waiting'}
      title="Mali müşavir paketi"
      description={isClosed ? 'Ayın bütün dökümleri, tek ZIP dosyasında' : 'Ay kapatılınca hazır olur'}
      actions={
        isClosed && (
          <Button
            size="sm"
            variant="primary"
            icon={Download}
            busy={pack.isPending}
            onClick={() =>
              pack.mutate({ args: { params: { month } }, name: `Mali müşavir paketi ${month}.zip` })
            }
          >
            Paketi indir
          </Button>
        )
      }
    >
      <ul className="grid gap-x-4 gap-y-2 px-4 py-3 text-table sm:grid-cols-2">
        {CONTENTS.map((name) => (
          <li key={name} className="flex items-center gap-2.5">
            <FileSpreadsheet aria-hidden className="size-4 shrink-0 text-faint" />
            {name}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-2.5">
        <p className="min-w-0 flex-1 basis-48 text-xs text-muted">
          Bakiyeleri bağımsız bir programla doğrulamak için, bu ayın sonuna kadarki yevmiye
        </p>
        <Button
          size="sm"
          icon={FileText}
          busy={journal.isPending}
          onClick={() => journal.mutate({ args: { query: { to } }, name: `Yevmiye ${to}.journal` })}
        >
          hledger dosyası
        </Button>
      </div>
    </StepCard>
  );
}
