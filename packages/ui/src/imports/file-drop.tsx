import { IMPORT_TOO_LARGE, MAX_IMPORT_BYTES, type UploadedFile } from '@ta/contracts';
import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../basics/button';
import { Notice } from '../basics/notice';

interface FileDropProps {
  /** Extensions, as a file input takes them. */
  accept?: string;
  hint: ReactNode;
  onFile: (file: UploadedFile) => void;
}

/** Takes one file to import, dropped or chosen. One that is too large is refused before it is read. */
export function FileDrop({ accept = '.xlsx,.xls,.csv,.tsv,.txt', hint, onFile }: FileDropProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [fault, setFault] = useState<string | null>(null);

  function take(file: File | undefined): void {
    if (!file) return;
    if (file.size > MAX_IMPORT_BYTES) setFault(IMPORT_TOO_LARGE);
    else
      file.arrayBuffer().then(
        (buffer) => onFile({ name: file.name, bytes: new Uint8Array(buffer) }),
        () => setFault("Dosya okunamadı. Excel'de açıksa kapatıp yeniden seçin."),
      );
  }

  return (
    <div className="space-y-3">
      <div
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          take(event.dataTransfer.files[0]);
        }}
        className={clsx(
          'flex flex-col items-center gap-3 rounded-xl border border-dashed px-6 py-10 text-center transition-colors',
          isOver ? 'border-accent bg-accent-soft' : 'border-line-strong',
        )}
      >
        <FileUp aria-hidden className="size-7 text-faint" />
        <div>
          <p className="text-sm font-semibold">Dosyanızı buraya bırakın</p>
          <p className="mt-1 max-w-md text-table text-muted">{hint}</p>
        </div>
        <Button variant="primary" onClick={() => picker.current?.click()}>
          Dosya seç
        </Button>
        <input
          ref={picker}
          type="file"
          accept={accept}
          hidden
          onChange={({ target }) => {
            take(target.files?.[0]);
            target.value = '';
          }}
        />
      </div>
      {fault && <Notice tone="bad">{fault}</Notice>}
    </div>
  );
}
