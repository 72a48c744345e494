import { ENTRY_KIND_NAMES, ledgerApi, type Statement, type StatementLine } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import type { SlotProps } from '@ta/module-kit';
import { Balance, Blank, isZero, List, type Column } from '@ta/ui';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { DocumentLink, entryHref, useDocumentHref } from '../links';
import { amountColumn } from './ledger-columns';
import { StatementActions } from './statement-actions';

type StatementColumn = Column<StatementLine, Statement>;

const DATE: StatementColumn = {
  header: 'Tarih',
  sort: 'date',
  cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  footer: () => 'Toplam',
};

const FIGURES: StatementColumn[] = [
  amountColumn('Borç', 'debit', 'sm'),
  amountColumn('Alacak', 'credit', 'sm'),
  {
    header: 'Bakiye',
    numeric: true,
    cell: ({ balance }) => <Balance plain value={balance} />,
    footer: ({ closing }) => <Balance plain value={closing} />,
  },
];

function broughtForward({ opening }: Statement): ReactNode {
  if (isZero(opening)) return null;
  return (
    <span className="font-normal text-muted">
      Devir: <Balance plain value={opening} />
    </span>
  );
}

/** A phone has no room for the debit and credit columns, so the line's amount goes under its name. */
function Described({ line, children }: { line: StatementLine; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <span className="block pb-1 text-xs text-muted sm:hidden">
        <Balance plain value={isZero(line.debit) ? `-${line.credit}` : line.debit} />
      </span>
    </>
  );
}

const ACCOUNT_COLUMNS: StatementColumn[] = [
  DATE,
  {
    header: 'Fiş no',
    from: 'xl',
    cell: ({ entryNumber }) => <span className="text-muted tabular-nums">{entryNumber}</span>,
  },
  { header: 'Tür', from: 'lg', cell: ({ kind }) => ENTRY_KIND_NAMES[kind] },
  {
    header: 'Açıklama',
    grow: true,
    cell: (line) => <Described line={line}>{line.description}</Described>,
    footer: broughtForward,
  },
  { header: 'Belge', from: 'md', cell: ({ source }) => <DocumentLink source={source} /> },
  ...FIGURES,
];

const PARTY_COLUMNS: StatementColumn[] = [
  DATE,
  {
    header: 'İşlem',
    grow: true,
    cell: (line) => (
      <Described line={line}>
        {ENTRY_KIND_NAMES[line.kind]}
        <span className="ml-2 hidden text-muted tabular-nums sm:inline">{line.source.number}</span>
      </Described>
    ),
    footer: broughtForward,
  },
  {
    header: 'Vade',
    from: 'lg',
    cell: ({ dueDate }) =>
      dueDate ? <span className="text-muted tabular-nums">{formatDate(dueDate)}</span> : <Blank />,
  },
  ...FIGURES,
];

export function AccountStatement({ code }: { code: string }): ReactNode {
  return (
    <List
      route={ledgerApi.getAccountStatement}
      fixed={{ params: { code } }}
      label="Hesap dökümü"
      columns={ACCOUNT_COLUMNS}
      rowHref={({ entryId }) => entryHref(entryId)}
      dates
      empty={{ icon: ScrollText, title: 'Bu hesapta henüz hareket yok' }}
    />
  );
}

export function PartyStatement({ partyId }: SlotProps['party.tab']): ReactNode {
  const documentHref = useDocumentHref();
  return (
    <List
      route={ledgerApi.getPartyStatement}
      fixed={{ params: { id: partyId } }}
      label="Cari ekstresi"
      actions={<StatementActions partyId={partyId} />}
      columns={PARTY_COLUMNS}
      rowHref={({ source }) => documentHref(source)}
      dates
      empty={{
        icon: ScrollText,
        title: 'Henüz hareket yok',
        description: 'Bu carinin faturaları, tahsilatları ve ödemeleri burada listelenir.',
      }}
    />
  );
}
