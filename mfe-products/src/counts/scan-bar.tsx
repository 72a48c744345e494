import { countsApi, type CountLine } from '@ta/contracts';
import { asRefusal, Button, IconButton, Kbd, newIdempotencyKey, Notice, TextBox, useApi } from '@ta/ui';
import { ScanBarcode, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Quantity } from '../stock/stock-figures';
import { readScan, type Scan } from './read-scan';
import { useCountEntry } from './use-count-entry';
import { useUnsaved } from './use-unsaved';

/** Its key goes with a retry, so a scan whose reply was lost is not counted twice. */
interface KeyedScan {
  scan: Scan;
  key: string;
}

type FailedScan = KeyedScan & { message: string };

/** Never waits for the server, and keeps each failed scan in view: whoever scans is looking at the shelf. */
export function ScanBar({ countId }: { countId: string }): ReactNode {
  const api = useApi();
  const [typed, setTyped] = useState('');
  const [last, setLast] = useState<CountLine | null>(null);
  const [failed, setFailed] = useState<FailedScan[]>([]);
  const entry = useCountEntry(countId, ({ scan, key }: KeyedScan) =>
    api(countsApi.scanIntoCount, { params: { id: countId }, body: scan }, { idempotencyKey: key }),
  );
  useUnsaved(entry.isPending || failed.length > 0);

  const dismiss = ({ key }: KeyedScan): void =>
    setFailed((scans) => scans.filter((each) => each.key !== key));

  function send(keyed: KeyedScan): void {
    dismiss(keyed);
    entry.mutateAsync(keyed).then(setLast, (error: unknown) => {
      setLast(null);
      setFailed((scans) => [...scans, { ...keyed, message: asRefusal(error).message }]);
    });
  }

  return (
    <>
      <form
        className="sticky top-16 z-20 flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl border bg-surface p-3 shadow-card print:hidden"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) send({ scan: readScan(typed), key: newIdempotencyKey() });
          setTyped('');
        }}
      >
        <div className="relative w-full sm:w-80">
          <ScanBarcode
            aria-hidden
            className="pointer-events-none absolute top-2.5 left-3 size-4 text-faint"
          />
          <TextBox
            autoFocus
            aria-label="Barkod ya da stok kodu"
            placeholder="Barkod okutun ya da kod yazın"
            autoCapitalize="none"
            autoCorrect="off"
            enterKeyHint="send"
            maxLength={70}
            className="pl-9"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        <p role="status" className="flex min-h-5 min-w-0 flex-1 items-center gap-2 text-sm">
          {last ? (
            <>
              <span className="truncate">{last.name}</span>
              <span className="font-semibold text-good">
                <Quantity value={last.counted ?? '0'} unit={last.unit} />
              </span>
            </>
          ) : (
            <span className="text-xs text-muted">
              Her okutma 1 ekler. 12 eklemek için önce <Kbd>12*</Kbd> yazın.
            </span>
          )}
        </p>
      </form>
      {failed.map(({ message, ...keyed }) => (
        <Notice
          key={keyed.key}
          tone="bad"
          className="items-center"
          action={
            <>
              <Button size="sm" onClick={() => send(keyed)}>
                Tekrar dene
              </Button>
              <IconButton
                icon={X}
                label={`${keyed.scan.barcode} okutmasını yok say`}
                onClick={() => dismiss(keyed)}
              />
            </>
          }
        >
          <strong className="font-semibold">{keyed.scan.barcode} sayılmadı.</strong> {message}
        </Notice>
      ))}
    </>
  );
}
