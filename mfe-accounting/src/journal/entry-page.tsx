import { ENTRY_KIND_NAMES, ledgerApi, type JournalEntry } from '@ta/contracts';
import { formatDate, formatMoment } from '@ta/domain';
import { Badge, Card, Facts, Loaded, Notice, Page, TextLink, useApiQuery, useMe } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ACCOUNTING, DocumentLink, entryHref, PartyLink } from '../links';
import { ManualEntryActions } from './entry-actions';
import { EntryLines } from './entry-lines';

export function EntryPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(ledgerApi.getJournalEntry, { params: { id } })}>
      {(entry) => <Entry entry={entry} />}
    </Loaded>
  );
}

function Entry({ entry }: { entry: JournalEntry }): ReactNode {
  const isManual = entry.kind === 'manual';
  const reversals = useApiQuery(
    ledgerApi.listJournalEntries,
    { query: { sourceId: entry.id, kind: 'reversal' } },
    { enabled: isManual },
  ).data;
  const [reversal] = reversals?.items ?? [];
  return (
    <Page
      title={`Yevmiye fişi ${entry.number}`}
      badge={<Badge>{ENTRY_KIND_NAMES[entry.kind]}</Badge>}
      description={entry.description}
      back={{ to: `${ACCOUNTING}/journal-entries`, label: 'Yevmiye defteri' }}
      actions={isManual && <ManualEntryActions entry={entry} isReversible={reversals?.total === 0} />}
    >
      {reversal && (
        <Notice tone="warn">
          Bu fiş, {formatDate(reversal.date)} tarihli{' '}
          <TextLink to={entryHref(reversal.id)} className="underline">
            {reversal.number}
          </TextLink>{' '}
          numaralı ters kayıtla geri alındı.
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <Card flush>
          <EntryLines entry={entry} />
        </Card>
        <Details entry={entry} />
      </div>
    </Page>
  );
}

function Details({ entry }: { entry: JournalEntry }): ReactNode {
  const { timezone } = useMe().company.settings;
  const parties = new Map(
    entry.lines.flatMap(({ partyId, partyName }) => (partyId && partyName ? [[partyId, partyName]] : [])),
  );
  const partyLinks = [...parties].map(([id, name]) => (
    <div key={id}>
      <PartyLink id={id} name={name} />
    </div>
  ));
  return (
    <Card title="Fiş bilgileri">
      <Facts
        facts={[
          ['Tarih', formatDate(entry.date)],
          ['Belge', entry.kind === 'manual' ? entry.source.number : <DocumentLink source={entry.source} />],
          ['Cari', parties.size > 0 ? partyLinks : null],
          ['Kayıt zamanı', formatMoment(entry.createdAt, timezone)],
        ]}
      />
    </Card>
  );
}
