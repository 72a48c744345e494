import {
  DOCUMENT_NAMES,
  documentPapersApi,
  fileNameOf,
  recurringApi,
  type TradeDocument,
} from '@ta/contracts';
import { MailDialog } from '@ta/module-kit';
import { Button, Menu, MenuItem, useApi, useCan, useDownload } from '@ta/ui';
import { Download, Mail, Printer, Repeat, Share } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { RecurrenceDialog } from '../recurring/recurrence-dialog';

/** The ways a document leaves the screen: on paper, as a PDF, by mail, or again on a schedule. */
export function PaperMenu({ document }: { document: TradeDocument }): ReactNode {
  const api = useApi();
  const can = useCan();
  const navigate = useNavigate();
  const pdf = useDownload(documentPapersApi.getDocumentPdf);
  const [dialog, setDialog] = useState<'mail' | 'repeat' | null>(null);
  const { id, type, direction, status, currency, number, partyId } = document;
  const params = { id };
  const name = fileNameOf({ title: DOCUMENT_NAMES[type][direction], reference: number ?? 'taslak' });
  const canRepeat =
    type === 'invoice' &&
    direction === 'sale' &&
    status === 'issued' &&
    currency === 'TRY' &&
    can(recurringApi.createRecurrence);
  const close = (): void => setDialog(null);

  return (
    <>
      <Menu
        trigger={
          <Button icon={Share} busy={pdf.isPending}>
            Yazdır / gönder
          </Button>
        }
      >
        <MenuItem icon={Printer} onSelect={() => void navigate(`/sales/${id}/receipt`)}>
          Yazdır
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => pdf.mutate({ args: { params }, name })}>
          PDF indir
        </MenuItem>
        {can(documentPapersApi.mailDocument) && (
          <MenuItem icon={Mail} onSelect={() => setDialog('mail')}>
            E-postayla gönder
          </MenuItem>
        )}
        {canRepeat && (
          <MenuItem icon={Repeat} onSelect={() => setDialog('repeat')}>
            Düzenli olarak tekrarla
          </MenuItem>
        )}
      </Menu>
      {dialog === 'mail' && (
        <MailDialog
          title="Belgeyi e-postayla gönder"
          partyId={partyId}
          onClose={close}
          send={(body, options) => api(documentPapersApi.mailDocument, { params, body }, options)}
        />
      )}
      {dialog === 'repeat' && <RecurrenceDialog document={document} onClose={close} />}
    </>
  );
}
