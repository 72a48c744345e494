import { documentsApi, DocumentType, type DocumentKind, type PreparedDocument } from '@ta/contracts';
import { Card, Loaded, Page, useApi, useToday, useUrlState } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { backToList, newTitleOf, pathOfDocument } from '../kinds';
import { DocumentEditor } from './document-editor';
import { InvoiceToReturn } from './invoice-to-return';
import { SourceNotice } from './source-notice';
import { newValues, valuesOf, type LineKind } from './values';

export default function NewDocumentPage(route: DocumentKind & { isExpense?: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const [{ type, direction, partyId = '', from, with: others, copy, freightFor, unlinked }] = useUrlState();
  const today = useToday();
  const kind: DocumentKind = {
    type: DocumentType.safeParse(type).data ?? route.type,
    direction: direction === 'purchase' ? direction : route.direction,
  };
  const address = pathname + search;
  const sourceId = from ?? copy;

  if (sourceId)
    return (
      <FromDocument
        key={address}
        address={address}
        kind={kind}
        id={sourceId}
        others={others}
        isCopy={!from}
      />
    );
  if (kind.type === 'return' && !(unlinked && kind.direction === 'sale'))
    return <InvoiceToReturn direction={kind.direction} />;

  const [title, firstLine]: [string, LineKind] = route.isExpense
    ? [freightFor ? 'Yeni nakliye faturası' : 'Yeni gider faturası', freightFor ? 'freight' : 'expense']
    : [newTitleOf(kind), 'product'];
  return (
    <DocumentEditor
      key={address}
      keepAs={address}
      title={title}
      initial={{ ...newValues(kind, partyId, today, firstLine), freightFor: freightFor ? [freightFor] : [] }}
    />
  );
}

interface FromDocumentProps {
  address: string;
  kind: DocumentKind;
  id: string;
  others: string | undefined;
  isCopy: boolean;
}

function FromDocument({ address, kind, id, others, isCopy }: FromDocumentProps): ReactNode {
  const api = useApi();
  // Read afresh on every visit, and never again while it is being typed over.
  const query = useQuery({
    queryKey: ['prepared-document', address],
    queryFn: (): Promise<PreparedDocument> =>
      isCopy
        ? api(documentsApi.copyDocument, { params: { id } })
        : api(documentsApi.convertDocument, { params: { id }, query: { type: kind.type, with: others } }),
    staleTime: 'static',
    gcTime: 0,
  });
  if (!query.data)
    return (
      <Page title={newTitleOf(kind)} back={backToList(kind)}>
        <Card>
          <Loaded query={query}>{() => null}</Loaded>
        </Card>
      </Page>
    );

  const { content, preview, limits } = query.data;
  return (
    <DocumentEditor
      keepAs={address}
      title={newTitleOf(preview)}
      initial={{
        ...valuesOf(preview, limits),
        dueDate: content.dueDate ?? '',
        exchangeRate: content.exchangeRate ?? '',
        isRateTyped: false,
      }}
      cancelPath={pathOfDocument({ id, direction: preview.direction })}
      notice={!isCopy && <SourceNotice sourceId={id} prepared={preview} />}
    />
  );
}
