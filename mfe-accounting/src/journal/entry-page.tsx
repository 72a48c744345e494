import { ENTRY_KIND_NAMES, ledgerApi, type JournalEntry } from '@ta/contracts';
import { formatDate, formatMoment } from '@ta/domain';
import { Badge, Card, Facts, Loaded, Page, useApiQuery, useMe } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ACCOUNTING, DocumentLink, PartyLink } from '../links';
import { EntryLines } from './entry-lines';

export function EntryPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(ledgerApi.getJournalEntry, { params: { id } })}>
      {(entry) => (
        <Page
          title={`Yevmiye fişi ${entry.number}`}
          badge={<Badge>{ENTRY_KIND_NAMES[entry.kind]}</Badge>}
          description={entry.description}
          back={{ to: `${ACCOUNTING}/journal-entries`, label: 'Yevmiye defteri' }}
        >
          <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
            <Card flush>
              <EntryLines entry={entry} />
            </Card>
            <Details entry={entry} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Details({ entry }: { entry: JournalEntry }): ReactNode {
  const { timezone } = useMe().company.settings;
  const { partyId, partyName } = entry.lines.find((line) => line.partyId) ?? {};
  return (
    <Card title="Fiş bilgileri">
      <Facts
        facts={[
          ['Tarih', formatDate(entry.date)],
          ['Belge', <DocumentLink source={entry.source} />],
          ['Cari', partyId && partyName && <PartyLink id={partyId} name={partyName} />],
          ['Kayıt zamanı', formatMoment(entry.createdAt, timezone)],
        ]}
      />
    </Card>
  );
}
