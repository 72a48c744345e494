import { PeriodQuery, statementPapersApi } from '@ta/contracts';
import { MailDialog } from '@ta/module-kit';
import { Button, useApi, useCan, useDownload, useUrlState } from '@ta/ui';
import { Download, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** The statement for the dates on screen, as a PDF or a mail. */
export function StatementActions({ partyId }: { partyId: string }): ReactNode {
  const api = useApi();
  const mayMail = useCan()(statementPapersApi.mailStatement);
  const pdf = useDownload(statementPapersApi.getStatementPdf);
  const [url] = useUrlState();
  const [isMailing, setMailing] = useState(false);
  const args = { params: { id: partyId }, query: PeriodQuery.safeParse(url).data };

  return (
    <>
      <Button
        size="sm"
        icon={Download}
        busy={pdf.isPending}
        onClick={() => pdf.mutate({ args, name: 'Cari hesap ekstresi.pdf' })}
      >
        PDF
      </Button>
      {mayMail && (
        <Button size="sm" icon={Mail} onClick={() => setMailing(true)}>
          Gönder
        </Button>
      )}
      {isMailing && (
        <MailDialog
          title="Ekstreyi e-postayla gönder"
          partyId={partyId}
          onClose={() => setMailing(false)}
          send={(body, options) => api(statementPapersApi.mailStatement, { ...args, body }, options)}
        />
      )}
    </>
  );
}
