import {
  documentsApi,
  MAX_PAGE_SIZE,
  opportunitiesApi,
  type DocumentRow,
  type DocumentStatus,
  type Opportunity,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Amount,
  asRefusal,
  Badge,
  ButtonLink,
  Card,
  IconButton,
  SelectBox,
  TextLink,
  useApiQuery,
  useCan,
  useCommand,
  useUrlState,
} from '@ta/ui';
import { FilePlus, Unlink } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { pathOfOpportunity } from './paths';

const STATUS_NAMES: Record<DocumentStatus, string> = {
  draft: 'Taslak',
  issued: 'Yanıt bekliyor',
  accepted: 'Kabul edildi',
  rejected: 'Reddedildi',
  closed: 'Kapatıldı',
  cancelled: 'İptal',
};

const nameOf = ({ number, date }: Pick<DocumentRow, 'number' | 'date'>): string =>
  number ?? `${formatDate(date)} taslağı`;

export function QuotesCard({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { id, partyId, quoteIds } = opportunity;
  const can = useCan();
  const mayLink = partyId !== null && can(opportunitiesApi.linkQuote);
  const link = useCommand(opportunitiesApi.linkQuote);
  const unlink = useCommand(opportunitiesApi.unlinkQuote);
  const theirs = useApiQuery(
    documentsApi.listDocuments,
    { query: { type: 'quote', direction: 'sale', partyId: partyId ?? '', limit: MAX_PAGE_SIZE } },
    { enabled: mayLink },
  );
  const unlinked = theirs.data?.items.filter((quote) => !quoteIds.includes(quote.id)) ?? [];

  // The sales editor comes back with the quote that it saved. Should linking fail, the quote is offered below.
  const [{ documentId }, updateUrl] = useUrlState();
  const adopt = useEffectEvent((quoteId: string) => {
    updateUrl({ documentId: '' });
    link.mutate({ params: { id }, body: { quoteId } });
  });
  useEffect(() => {
    if (documentId) adopt(documentId);
  }, [documentId]);

  const write = mayLink && can(documentsApi.createDocument) && (
    <ButtonLink
      size="sm"
      variant="primary"
      icon={FilePlus}
      to={`/sales/quotes/add?partyId=${partyId}&returnTo=${pathOfOpportunity(opportunity)}`}
    >
      Teklif hazırla
    </ButtonLink>
  );

  return (
    <Card flush title="Teklifler" actions={write}>
      {quoteIds.length === 0 && (
        <p className="p-4 text-table text-muted">
          {partyId ? 'Bu fırsata bağlı teklif yok.' : 'Teklif hazırlamak için önce adayı cariye dönüştürün.'}
        </p>
      )}
      <ul className="divide-y text-table">
        {quoteIds.map((quoteId) => (
          <li key={quoteId} className="flex items-center gap-2 py-2 pr-2 pl-4">
            <div className="min-w-0 flex-1">
              <Quote id={quoteId} />
            </div>
            {mayLink && (
              <IconButton
                icon={Unlink}
                label="Teklifin bağını kaldır"
                disabled={unlink.isPending}
                onClick={() => unlink.mutate({ params: { id, quoteId } })}
              />
            )}
          </li>
        ))}
      </ul>
      {unlinked.length > 0 && (
        <div className="border-t p-3">
          <SelectBox
            dense
            aria-label="Mevcut bir teklifi bağla"
            value=""
            choices={[
              { value: '', label: 'Mevcut bir teklifi bağla…' },
              ...unlinked.map((quote) => ({ value: quote.id, label: nameOf(quote) })),
            ]}
            onChange={({ target }) => link.mutate({ params: { id }, body: { quoteId: target.value } })}
          />
        </div>
      )}
    </Card>
  );
}

function Quote({ id }: { id: string }): ReactNode {
  const { data, error } = useApiQuery(documentsApi.getDocument, { params: { id } });
  if (error && asRefusal(error).status === 404) return <span className="text-muted">Taslak silinmiş</span>;
  if (!data)
    return error ? (
      <span className="text-bad">Yüklenemedi</span>
    ) : (
      <span className="block h-4 w-32 animate-pulse rounded bg-hover" />
    );
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <TextLink to={`/sales/${id}`}>{nameOf(data)}</TextLink>
        <Badge tone={data.status === 'accepted' ? 'good' : 'neutral'}>{STATUS_NAMES[data.status]}</Badge>
      </div>
      <p className="mt-0.5 text-xs text-muted">
        {formatDate(data.date)} · <Amount value={data.inLira.net} /> + KDV
      </p>
    </>
  );
}
