import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';

interface DropZoneProps {
  accept: string;
  /** The kinds and sizes that are taken. */
  hint: string;
  onFiles: (files: File[]) => void;
}

export function DropZone({ accept, hint, onFiles }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);

  function drag(event: DragEvent, over: boolean): void {
    event.preventDefault();
    setOver(over);
  }

  return (
    <label
      onDragOver={(event) => drag(event, true)}
      onDragLeave={(event) => drag(event, false)}
      onDrop={(event) => {
        drag(event, false);
        onFiles([...event.dataTransfer.files]);
      }}
      className={clsx(
        'relative flex min-h-36 flex-1 cursor-pointer flex-col items-center justify-center rounded-lg border border-dashed px-4 py-6 text-center transition-colors has-focus-visible:ring-2 has-focus-visible:ring-accent',
        isOver ? 'border-accent bg-accent-soft' : 'border-line-strong hover:bg-hover',
      )}
    >
      <Upload aria-hidden className="size-6 text-accent" />
      <span className="mt-3 text-sm font-medium">Dosyaları buraya sürükleyin ya da seçmek için tıklayın</span>
      <span className="mt-1 text-xs text-muted">{hint}</span>
      <input
        type="file"
        multiple
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that a corrected file of the same name can be picked again.
          target.value = '';
        }}
      />
    </label>
  );
}
