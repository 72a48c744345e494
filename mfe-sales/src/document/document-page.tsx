import {
  DAYS_TO_INVOICE,
  documentsApi,
  FREIGHT_BASIS_NAMES,
  isEDocumentKind,
  isPosted,
  ledgerApi,
  type DocumentDetail,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { ProjectTag } from '@ta/module-kit';
import { Card, Loaded, Notice, Page, useApiQuery, useCan, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { EDocumentCard } from '../e-documents/e-document-card';
import { ImportedNotice } from '../e-inbox/imported-notice';
import { backToList, isPayable, nameOf } from '../kinds';
import { DocumentAttachments } from '../paper/document-attachments';
import { PaperMenu } from '../paper/paper-menu';
import { PaymentsCard } from '../payments/payments-card';
import { ChainCard } from './chain-card';
import { DocumentActions } from './document-actions';
import { DocumentSheet } from './document-sheet';
import { DocumentStatus } from './document-status';
import { DraftActions } from './draft-actions';
import { EntriesCard } from './entries-card';
import { FreightShares } from './freight-shares';
import { HistoryCard } from './history-card';
import { OpportunityCard } from './opportunity-card';
import { RemaindersCard } from './remainders-card';

export default function DocumentPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(documentsApi.getDocument, { params: { id } });
  return <Loaded query={query}>{(document) => <DocumentView document={document} />}</Loaded>;
}

function DocumentView({ document }: { document: DocumentDetail }): ReactNode {
  const { id, number, status } = document;
  const maySeeBooks = useCan()(ledgerApi.listJournalEntries);
  const isDraft = status === 'draft';
  return (
    <Page
      title={number ? `${nameOf(document)} ${number}` : nameOf(document)}
      badge={<DocumentStatus document={document} />}
      back={backToList(document)}
      actions={
        <>
          <PaperMenu document={document} />
          {isDraft ? <DraftActions draft={document} /> : <DocumentActions document={document} />}
        </>
      }
    >
      <ProjectTag id={document.projectId} />
      <Notices document={document} />
      <ImportedNotice document={document} />
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <DocumentSheet document={document} />
          {document.freight && (
            <Card flush title="Nakliye dağıtımı" description={FREIGHT_BASIS_NAMES[document.freight.basis]}>
              <FreightShares shares={document.freight.shares} />
            </Card>
          )}
          <RemaindersCard document={document} />
        </div>
        <div className="flex min-w-0 flex-col gap-4 print:hidden">
          {isPayable(document) && status === 'issued' && <PaymentsCard document={document} />}
          {isEDocumentKind(document) && !isDraft && <EDocumentCard id={id} />}
          <ChainCard document={document} />
          {document.type === 'quote' && <OpportunityCard quoteId={id} />}
          {isPosted(document) && !isDraft && maySeeBooks && <EntriesCard documentId={id} />}
          <DocumentAttachments id={id} />
          <HistoryCard history={document.history} />
        </div>
      </div>
    </Page>
  );
}

function Notices({ document }: { document: DocumentDetail }): ReactNode {
  const { status, cancellation, invoiceBy, creditOverride } = document;
  const today = useToday();
  return (
    <>
      {status === 'draft' && (
        <Notice tone="info">Taslağın numarası yoktur; stoğu, cari hesabı ve muhasebeyi etkilemez.</Notice>
      )}
      {cancellation && (
        <Notice tone="warn">
          Bu belge {formatDate(cancellation.date)} tarihiyle iptal edildi. Nedeni: {cancellation.reason}
        </Notice>
      )}
      {invoiceBy && invoiceBy < today && (
        <Notice tone="warn">
          Teslim edilen malın faturası {DAYS_TO_INVOICE} gün içinde düzenlenmelidir. Süre{' '}
          {formatDate(invoiceBy)} günü doldu.
        </Notice>
      )}
      {creditOverride && (
        <Notice tone="info">Kredi limiti aşılarak düzenlendi. Gerekçe: {creditOverride}</Notice>
      )}
    </>
  );
}
