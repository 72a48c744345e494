import { Currency, inboxApi, type InboxDetail } from '@ta/contracts';
import { Card, Checkbox, Facts, Loaded, Notice, Page, TextLink, useApiQuery, useCan } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { lower, nameOf, pathOfDocument } from '../kinds';
import { EntryActions, isMatched } from './entry-actions';
import { EntrySheet, factsOf } from './entry-sheet';
import { PartyMatch } from './party-match';
import { SavedNumber } from './saved-number';
import { useChoose } from './use-choose';
import { EntryStatus, INBOX_PATH, INBOX_TITLE } from './words';

export default function EntryPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(inboxApi.getInboxEntry, { params: { id } });
  return <Loaded query={query}>{(entry) => <EntryView entry={entry} />}</Loaded>;
}

function EntryView({ entry }: { entry: InboxDetail }): ReactNode {
  const { status, holds, twin, setAsideReason, isOwn } = entry;
  const isOpen =
    useCan()(inboxApi.matchInboxEntry) && status !== 'imported' && status !== 'setAside' && !twin;
  return (
    <Page
      title={`e-Fatura ${entry.number}`}
      badge={<EntryStatus entry={entry} />}
      description={
        isOwn ? `Kendi kestiğiniz ${lower(nameOf(entry))}; numarası ve ETTN’si korunur` : nameOf(entry)
      }
      back={{ to: INBOX_PATH, label: INBOX_TITLE }}
      actions={<EntryActions entry={entry} />}
    >
      {holds.map(({ reason }) => (
        <Notice
          key={reason}
          tone="warn"
          action={twin && <TextLink to={pathOfDocument(twin)}>Belgeyi aç</TextLink>}
        >
          {reason}
        </Notice>
      ))}
      {setAsideReason && <Notice tone="info">Kenara alındı. Nedeni: {setAsideReason}</Notice>}
      {isOpen && !isMatched(entry) && (
        <Notice tone="info">
          Taslak için cariyi ve her satırın sizdeki karşılığını seçin. Seçimleriniz hatırlanır.
        </Notice>
      )}
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <EntrySheet entry={entry} isOpen={isOpen} />
        <div className="flex min-w-0 flex-col gap-4">
          {isOpen && <Choices entry={entry} />}
          <Card title="Fatura bilgileri">
            <Facts facts={factsOf(entry)} />
          </Card>
        </div>
      </div>
    </Page>
  );
}

function Choices({ entry }: { entry: InboxDetail }): ReactNode {
  const { id, type, currency, exchangeRate, sources, skipsDeliveries } = entry;
  const choose = useChoose(id);
  const isForeign = currency !== 'TRY' && Currency.safeParse(currency).success;
  return (
    <Card title="Aktarım">
      <div className="flex flex-col gap-4 text-table">
        <PartyMatch entry={entry} />
        {isForeign && (type === 'invoice' || sources.length === 0) && (
          <label className="flex flex-col gap-1.5 font-medium text-muted">
            Kur (1 {currency})
            <SavedNumber
              key={exchangeRate}
              dense={false}
              decimals={4}
              suffix="₺"
              value={exchangeRate ?? ''}
              onSave={(rate) => choose({ exchangeRate: rate })}
            />
          </label>
        )}
        {sources.length > 0 && (
          <div className="flex flex-col items-start gap-1">
            {type === 'return' ? (
              <span className="font-medium text-muted">İade edilen fatura</span>
            ) : (
              <Checkbox
                label="İrsaliyeye bağla; stok yeniden işlenmesin"
                checked={!skipsDeliveries}
                onChange={({ target }) => choose({ skipsDeliveries: !target.checked })}
              />
            )}
            {sources.map((source) => (
              <TextLink key={source.id} to={pathOfDocument(source)}>
                {source.number}
              </TextLink>
            ))}
          </div>
        )}
      </div>
    </Card>
  );
}
