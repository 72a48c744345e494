import { formatMoment } from '@ta/domain';
import { Badge, IconButton, useMe, type Tone, ProgressBar } from '@ta/ui';
import { FileText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Reading } from './reading';
import type { UploadItem } from './use-uploads';

const STATES: Record<UploadItem['status'], [string, Tone]> = {
  uploading: ['Yükleniyor', 'neutral'],
  ready: ['Hazır', 'accent'],
  error: ['Hata', 'bad'],
  analyzing: ['Analiz ediliyor', 'info'],
  completed: ['Tamamlandı', 'good'],
};

function sizeInWords(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000
    ? `${kilobytes} KB`
    : `${(kilobytes / 1024).toLocaleString('tr', { maximumFractionDigits: 1 })} MB`;
}

export function UploadList({
  items,
  onRemove,
}: {
  items: UploadItem[];
  onRemove: (id: number) => void;
}): ReactNode {
  const { timezone } = useMe().company.settings;
  if (items.length === 0) return null;
  return (
    <ul aria-label="Yüklenen dosyalar" className="divide-y rounded-lg border">
      {items.map(({ id, name, size, type, uploadDate, status, progress, content, error }) => (
        <li key={id} className="flex flex-col gap-2 p-3">
          <div className="flex items-center gap-2.5">
            <FileText aria-hidden className="size-4 shrink-0 text-faint" />
            <div className="min-w-0 flex-1">
              <p className="truncate text-sm font-medium">{name}</p>
              <p className="text-xs text-muted">
                {type && `${type} · `}
                {size === null ? 'Şirket kayıtları' : sizeInWords(size)} ·{' '}
                {formatMoment(uploadDate, timezone)}
              </p>
            </div>
            <Badge tone={STATES[status][1]}>{STATES[status][0]}</Badge>
            <IconButton
              icon={X}
              label={`${name} dosyasını kaldır`}
              disabled={status === 'analyzing'}
              onClick={() => onRemove(id)}
            />
          </div>
          {status === 'uploading' && <ProgressBar label={`${name} yükleniyor`} value={progress} />}
          {error && (
            <p role="alert" className="text-table break-words text-bad">
              {error}
            </p>
          )}
          {content?.sources.map((source, index) => (
            <Reading key={index} source={source} isNamed={content.sources.length > 1} />
          ))}
        </li>
      ))}
    </ul>
  );
}
