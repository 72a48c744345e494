import type { ImportProgress, ImportResult, ImportSpec, UploadedFile } from '@ta/contracts';
import { clsx } from 'clsx';
import { Download, FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../basics/button';
import { Notice } from '../basics/notice';
import { ProgressBar } from '../basics/progress-bar';
import { asRefusal } from '../data/use-api';
import { useDownload } from '../files/use-download';
import { Spinner } from '../layout/states';
import { ColumnMapper, type SheetChoice } from './column-mapper';
import { ChangeList, countOf, ImportCounts, RefusalList } from './import-report';
import { useImport, type ImportOptions } from './use-import';

export interface ImportReviewProps {
  spec: ImportSpec;
  /** The values of the import's own options. A change previews the file again. */
  options?: ImportOptions;
  /** The controls of those options, shown above the file until it is imported. */
  children?: ReactNode;
  onImported?: (result: ImportResult) => void;
  onClose?: () => void;
}

function Writing({
  progress: { done, total } = { done: 0, total: 0 },
}: {
  progress?: ImportProgress;
}): ReactNode {
  return (
    <div role="status" className="space-y-3 py-10 text-center">
      <p className="text-sm font-semibold">
        {total ? `${countOf(done)} / ${countOf(total)} satır işlendi` : 'Aktarılıyor…'}
      </p>
      <ProgressBar label="Aktarım" value={total ? Math.floor((done * 100) / total) : 0} />
      <p className="text-table text-muted">
        Yarıda kalırsa aynı dosyayı yeniden yükleyin; aktarılmış satırlar ikinci kez eklenmez.
      </p>
    </div>
  );
}

function Outcome({
  result: { created, updated, refused },
  noun,
}: {
  result: ImportResult;
  noun: string;
}): ReactNode {
  return (
    <Notice tone={refused ? 'warn' : 'good'}>
      {countOf(created + updated)} {noun} aktarıldı.
      {refused > 0 &&
        ` Hatalı ${countOf(refused)} satırı indirip düzelttikten sonra yeniden yükleyebilirsiniz.`}
    </Notice>
  );
}

/** A chosen file: its columns, what importing it would do, the import, and what it did. */
export function ImportReview({
  spec,
  options,
  children,
  onImported,
  onClose,
  file,
  onRestart,
}: ImportReviewProps & { file: UploadedFile; onRestart: () => void }): ReactNode {
  const [choice, setChoice] = useState<SheetChoice>({});
  const [asksForColumns, setAsksForColumns] = useState<boolean>();
  const { body, preview, previewError, isPreviewing, commit, progress } = useImport(
    spec,
    file,
    choice,
    options,
  );
  const download = useDownload(spec.routes.refused);
  const result = commit.data ?? preview;
  const failure = previewError ?? commit.error;

  if (commit.isPending) return <Writing progress={progress} />;

  const refusals = result && (
    <RefusalList
      refusals={result.refusals}
      total={result.refused}
      action={
        <Button
          size="sm"
          icon={Download}
          busy={download.isPending}
          onClick={() => download.mutate({ args: { body }, name: `${spec.title} - hatalı satırlar.xlsx` })}
        >
          Hatalıları indir
        </Button>
      }
    />
  );
  if (commit.data) {
    return (
      <div className="space-y-4">
        <Outcome result={commit.data} noun={spec.noun} />
        <ImportCounts result={commit.data} />
        {refusals}
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onRestart}>Başka dosya aktar</Button>
          {onClose && (
            <Button variant="primary" autoFocus onClick={onClose}>
              Bitti
            </Button>
          )}
        </div>
      </div>
    );
  }

  const changes = preview ? preview.created + preview.updated : 0;
  const mapped = Object.values(preview?.layout.mapping ?? {}).filter(Boolean).length;
  const isUnread = preview !== undefined && changes + preview.unchanged + preview.refused === 0;
  const showsColumns = asksForColumns ?? isUnread;
  return (
    <div className="space-y-4">
      {children}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <FileSpreadsheet aria-hidden className="size-5 shrink-0 text-faint" />
        <div className="min-w-0 flex-1 basis-48">
          <p className="truncate text-sm font-semibold">{file.name}</p>
          {preview && (
            <p className="text-xs text-muted">
              {countOf(preview.rows)} satır · {preview.layout.columns.length} sütundan {mapped} tanesi eşlendi
            </p>
          )}
        </div>
        {preview && (
          <Button size="sm" aria-expanded={showsColumns} onClick={() => setAsksForColumns(!showsColumns)}>
            {showsColumns ? 'Sütunları gizle' : 'Sütunları eşle'}
          </Button>
        )}
      </div>
      {failure != null && (
        <Notice tone="bad">
          {asRefusal(failure).message}
          {failure === commit.error && !spec.allOrNothing && (
            <p>Yeniden denerseniz aktarılmış satırlar ikinci kez eklenmez.</p>
          )}
        </Notice>
      )}
      {!preview && isPreviewing && <Spinner />}
      {preview?.obstacle && <Notice tone="bad">{preview.obstacle}</Notice>}
      {preview && showsColumns && (
        <ColumnMapper
          fields={spec.fields}
          layout={preview.layout}
          value={choice}
          onChange={(chosen) => {
            setAsksForColumns(true);
            setChoice(chosen);
          }}
        />
      )}
      {preview && !isUnread && (
        <div aria-busy={isPreviewing} className={clsx('space-y-4', isPreviewing && 'opacity-55')}>
          <ImportCounts result={preview} />
          {preview.notes.length > 0 && (
            <Notice tone="info">
              {preview.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </Notice>
          )}
          {refusals}
          <ChangeList result={preview} />
        </div>
      )}
      <div className="sticky -bottom-5 -mb-5 flex flex-wrap justify-end gap-2 border-t bg-surface py-3">
        <Button onClick={onRestart}>Başka dosya seç</Button>
        <Button
          variant="primary"
          busy={isPreviewing}
          disabled={changes === 0 || previewError != null || preview?.obstacle != null}
          onClick={() => commit.mutate(undefined, { onSuccess: (done) => onImported?.(done) })}
        >
          {changes > 0
            ? `${countOf(changes)} satırı aktar`
            : preview && !isUnread
              ? 'Aktarılacak satır yok'
              : 'Aktar'}
        </Button>
      </div>
    </div>
  );
}
