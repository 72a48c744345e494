import { auditLogApi, SERVICE_NAMES, SERVICE_TITLES } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { List, useMe } from '@ta/ui';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';

const SERVICE_CHOICES = SERVICE_NAMES.map((value) => ({ value, label: SERVICE_TITLES[value] }));

export function AuditLogTab(): ReactNode {
  const { timezone } = useMe().company.settings;
  return (
    <List
      route={auditLogApi.listAuditLog}
      label="İşlem geçmişi"
      search="İşlem ya da kullanıcı ara"
      dates
      filters={[
        { name: 'service', label: 'Bölüm', all: 'Tüm bölümler', choices: SERVICE_CHOICES, asSelect: true },
      ]}
      columns={[
        { header: 'Zaman', sort: 'at', cell: ({ at }) => formatMoment(at, timezone) },
        { header: 'Kullanıcı', from: 'md', cell: ({ actorName }) => actorName ?? 'Sistem' },
        { header: 'Bölüm', from: 'lg', cell: ({ service }) => SERVICE_TITLES[service] },
        {
          header: 'İşlem',
          grow: true,
          cell: ({ summary }) => <div className="py-1.5 whitespace-normal">{summary}</div>,
        },
      ]}
      empty={{
        icon: History,
        title: 'Henüz işlem yok',
        description: 'Şirkette yapılan her değişiklik, yapan kişiyle birlikte burada görünür.',
      }}
    />
  );
}
