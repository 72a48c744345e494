import { documentsApi, MAX_SOURCE_DOCUMENTS, type TradeDocument } from '@ta/contracts';
import { ButtonLink, Notice, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { addPathOf, nameOf } from '../kinds';

/** Says where the lines come from, and offers to put the party's other delivery notes on the same invoice. */
export function SourceNotice({
  sourceId,
  prepared,
}: {
  sourceId: string;
  prepared: TradeDocument;
}): ReactNode {
  const { direction, partyId, currency, pricesIncludeVat, lines } = prepared;
  const { data: source } = useApiQuery(documentsApi.getDocument, { params: { id: sourceId } });
  const { data: waiting } = useApiQuery(
    documentsApi.listDocuments,
    {
      query: {
        type: 'delivery',
        direction,
        partyId,
        open: 'true',
        sort: 'date',
        limit: MAX_SOURCE_DOCUMENTS - 1,
      },
    },
    { enabled: source?.type === 'delivery' },
  );
  const taken = new Set(lines.map((line) => line.source?.documentId));
  const others = (source?.type === 'delivery' ? (waiting?.items ?? []) : []).filter(
    (row) => row.id !== sourceId && row.currency === currency && row.pricesIncludeVat === pricesIncludeVat,
  );
  const untaken = others.filter(({ id }) => !taken.has(id)).length;

  return (
    <Notice tone="info">
      {source &&
        `${nameOf(source)} ${source.number ?? ''}${taken.size > 1 ? ` (${taken.size} irsaliye)` : ''}: `}
      kalan miktarlar aşağıda. Bir kısmını almak için miktarı azaltın, almayacağınız satırı silin.
      {untaken > 0 && (
        <div className="mt-2 flex flex-wrap items-center gap-2">
          Bu carinin fatura bekleyen {untaken} irsaliyesi daha var.
          <ButtonLink
            size="sm"
            replace
            to={addPathOf(prepared, { from: sourceId, with: others.map(({ id }) => id).join(',') })}
          >
            Hepsini bu faturaya al
          </ButtonLink>
        </div>
      )}
    </Notice>
  );
}
