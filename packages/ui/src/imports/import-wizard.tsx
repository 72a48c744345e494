import { MAX_IMPORT_ROWS, type UploadedFile } from '@ta/contracts';
import { Download, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../basics/button';
import { useCan } from '../data/environment';
import { useDownload } from '../files/use-download';
import { Dialog } from '../overlays/dialog';
import { useLinkedDialog } from '../overlays/use-linked-dialog';
import { FileDrop } from './file-drop';
import { countOf } from './import-report';
import { ImportReview, type ImportReviewProps } from './import-review';

/** The one way that a file comes in: choose it, check the preview, import. */
export function ImportDialog({ onClose, ...props }: ImportReviewProps & { onClose: () => void }): ReactNode {
  const { spec, children } = props;
  const [file, setFile] = useState<UploadedFile | null>(null);
  const template = useDownload(spec.routes.template);
  const needed = Object.values(spec.fields).filter(({ required }) => required);

  return (
    <Dialog
      title={`${spec.title}: ${spec.formats ? 'dosyadan' : "Excel'den"} aktar`}
      width="lg"
      onClose={onClose}
    >
      {file ? (
        <ImportReview {...props} file={file} onRestart={() => setFile(null)} onClose={onClose} />
      ) : (
        <div className="space-y-4">
          {children}
          <FileDrop
            accept={spec.formats?.accept}
            hint={`${spec.formats?.names ?? 'Excel (XLSX) ya da CSV'}; en fazla 20 MB ve ${countOf(spec.maxRows ?? MAX_IMPORT_ROWS)} satır. Önizlemeyi onaylamadan hiçbir şey kaydedilmez.`}
            onFile={setFile}
          />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="min-w-0 flex-1 basis-64 text-table text-muted">
              Elinizdeki listeyi olduğu gibi yükleyin; sütunlar başlıklarından tanınır.
              {needed.length > 0 && ` Zorunlu: ${needed.map(({ label }) => label).join(', ')}.`}
            </p>
            <Button
              size="sm"
              icon={Download}
              busy={template.isPending}
              onClick={() => template.mutate({ args: {}, name: `${spec.title} - şablon.xlsx` })}
            >
              Şablonu indir
            </Button>
          </div>
        </div>
      )}
    </Dialog>
  );
}

interface ImportButtonProps extends Omit<ImportReviewProps, 'onClose'> {
  label?: string;
  variant?: 'primary' | 'secondary';
  size?: 'sm' | 'md';
}

/**
 * The button that opens the wizard, for those who may import, and the wizard. They come apart because
 * a button in a list's empty state is gone as soon as the first rows arrive.
 */
export function useImportWizard({ label = "Excel'den aktar", variant, size, ...props }: ImportButtonProps): {
  button: ReactNode;
  dialog: ReactNode;
} {
  const [isOpen, setOpen] = useLinkedDialog('import');
  return {
    button: useCan()(props.spec.access) && (
      <Button icon={Upload} variant={variant} size={size} onClick={() => setOpen(true)}>
        {label}
      </Button>
    ),
    dialog: isOpen && <ImportDialog {...props} onClose={() => setOpen(false)} />,
  };
}

export function ImportButton(props: ImportButtonProps): ReactNode {
  const { button, dialog } = useImportWizard(props);
  return (
    <>
      {button}
      {dialog}
    </>
  );
}
