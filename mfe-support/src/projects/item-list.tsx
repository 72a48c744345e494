import { projectsApi, type ProjectItem } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, List, type ListColumn } from '@ta/ui';
import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfDocument } from '../work/paths';

const SOURCE_NAMES: Record<ProjectItem['source'], string> = {
  sale: 'Satış',
  purchase: 'Alış',
  expense: 'Masraf',
};

const COLUMNS: ListColumn<typeof projectsApi.listProjectItems>[] = [
  { header: 'Tarih', sort: 'date', cell: ({ date }) => formatDate(date) },
  {
    header: 'Tür',
    cell: ({ source, amount }) => `${SOURCE_NAMES[source]}${amount.startsWith('-') ? ' iadesi' : ''}`,
  },
  { header: 'No', from: 'md', cell: ({ number }) => number },
  { header: 'Açıklama', grow: true, from: 'sm', cell: ({ description }) => description },
  { header: 'Tutar (KDV hariç)', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
];

export function ItemList({ id }: { id: string }): ReactNode {
  return (
    <List
      route={projectsApi.listProjectItems}
      label="Fatura ve masraflar"
      fixed={{ params: { id } }}
      columns={COLUMNS}
      rowHref={(item) =>
        item.source === 'expense'
          ? `/modules/accounting/expenses/${item.id}`
          : pathOfDocument(item.source, item.id)
      }
      empty={{
        icon: Receipt,
        title: 'Projeye bağlı fatura ya da masraf yok',
        description: 'Fatura keserken ya da masraf girerken bu projeyi seçin; tutarı buraya işlenir.',
      }}
    />
  );
}
