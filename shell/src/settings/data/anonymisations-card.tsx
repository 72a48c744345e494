import { PERSON_KIND_NAMES, privacyApi, type Anonymisation } from '@ta/contracts';
import { formatMoment, formatNumber } from '@ta/domain';
import { Badge, Card, ExportableTable, Loaded, useApiQuery, useMe, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

export function AnonymisationsCard(): ReactNode {
  const { timezone } = useMe().company.settings;
  const made = useApiQuery(privacyApi.listAnonymisations, {});
  const columns: Column<Anonymisation>[] = [
    { header: 'Yeni adı', grow: true, cell: ({ alias }) => alias },
    { header: 'Tür', from: 'sm', cell: ({ kind }) => PERSON_KIND_NAMES[kind] },
    { header: 'Tarih', from: 'sm', cell: ({ requestedAt }) => formatMoment(requestedAt, timezone) },
    { header: 'İsteyen', from: 'lg', cell: ({ requestedBy }) => requestedBy },
    {
      header: 'Yasa gereği saklanan kayıt',
      numeric: true,
      from: 'md',
      cell: ({ kept, finishedAt }) =>
        finishedAt && formatNumber(String(kept.reduce((sum, { count }) => sum + count, 0))),
    },
    {
      header: 'Durum',
      cell: ({ finishedAt }) =>
        finishedAt ? <Badge tone="good">Tamamlandı</Badge> : <Badge tone="warn">Sürüyor</Badge>,
    },
  ];
  if (made.data?.items.length === 0) return null;
  return (
    <Card flush title="Anonimleştirilen kişiler">
      <Loaded query={made}>
        {({ items }) => <ExportableTable label="Anonimleştirilen kişiler" columns={columns} rows={items} />}
      </Loaded>
    </Card>
  );
}
