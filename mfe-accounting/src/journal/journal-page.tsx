import {
  bookExportsApi,
  bookReportsApi,
  ENTRY_KIND_NAMES,
  JournalFilter,
  ledgerApi,
  type JournalEntry,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Amount,
  Badge,
  choicesOf,
  cx,
  isZero,
  List,
  ExportMenu,
  TextLink,
  useApiQuery,
  useUrlState,
} from '@ta/ui';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { DocumentLink, entryHref } from '../links';
import { SectionPage } from '../section-page';
import { NewEntryButton } from './entry-actions';
import { LineAccount } from './entry-lines';

const AMOUNT_CELL = 'w-24 pr-3 text-right sm:w-36 sm:pr-4';

export function JournalPage(): ReactNode {
  const [url] = useUrlState();
  const accountsInUse = useApiQuery(bookReportsApi.getTrialBalance, {}).data?.rows ?? [];
  return (
    <SectionPage
      section="books"
      actions={
        <>
          <ExportMenu
            route={bookExportsApi.exportJournal}
            args={{ query: JournalFilter.safeParse(url).data }}
            name="Yevmiye defteri"
          />
          <NewEntryButton />
        </>
      }
      title="Yevmiye defteri"
      description="Her fatura, tahsilat ve ödeme kendi fişini kendiliğinden yazar"
    >
      <List
        route={ledgerApi.listJournalEntries}
        label="Yevmiye defteri"
        columns={[]}
        renderRows={(entries) => <Journal entries={entries} />}
        search="Cari, fiş ya da belge no"
        dates
        filters={[
          { name: 'kind', label: 'Fiş türü', all: 'Tüm türler', choices: choicesOf(ENTRY_KIND_NAMES) },
          {
            name: 'account',
            label: 'Hesap',
            all: 'Tüm hesaplar',
            asSelect: true,
            choices: accountsInUse.map(({ code, name }) => ({ value: code, label: `${code} ${name}` })),
          },
        ]}
        empty={{
          icon: BookOpen,
          title: 'Henüz yevmiye fişi yok',
          description: 'İlk faturanızı kestiğinizde ya da tahsilat aldığınızda fişi burada görünür.',
        }}
      />
    </SectionPage>
  );
}

function Journal({ entries }: { entries: JournalEntry[] }): ReactNode {
  return (
    <table aria-label="Yevmiye defteri" className="w-full table-fixed text-table">
      <thead>
        <tr className="h-9 text-xs text-muted *:font-medium">
          <th scope="col" className="pl-3 text-left sm:pl-4">
            Hesap
          </th>
          <th scope="col" className={AMOUNT_CELL}>
            Borç
          </th>
          <th scope="col" className={AMOUNT_CELL}>
            Alacak
          </th>
        </tr>
      </thead>
      {entries.map((entry) => (
        <tbody key={entry.id} className="break-inside-avoid border-t">
          <EntryHeading entry={entry} />
          {entry.lines.map((line, index) => (
            <tr key={index} className="h-7 hover:bg-hover">
              <td className="truncate pl-3 sm:pl-4">
                <LineAccount line={line} entry={entry} />
              </td>
              {[line.debit, line.credit].map((amount, side) => (
                <td key={side} className={cx(AMOUNT_CELL, 'tabular-nums')}>
                  {!isZero(amount) && <Amount plain value={amount} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function EntryHeading({ entry }: { entry: JournalEntry }): ReactNode {
  return (
    <tr className="bg-raised">
      <th scope="rowgroup" colSpan={3} className="px-3 py-1.5 text-left font-normal sm:px-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <span className="text-muted tabular-nums">{formatDate(entry.date)}</span>
          <TextLink to={entryHref(entry.id)} className="tabular-nums">
            {entry.number}
          </TextLink>
          <Badge>{ENTRY_KIND_NAMES[entry.kind]}</Badge>
          <span className="max-w-full truncate font-medium">{entry.description}</span>
          <DocumentLink source={entry.source} />
        </div>
      </th>
    </tr>
  );
}
