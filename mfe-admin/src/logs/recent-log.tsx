import { auditLogApi } from '@ta/contracts';
import { Card, DataTable, EmptyState, Loaded, TextLink, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { POLLED } from '../attention/use-attention';
import { LOG_COLUMNS, NO_LOG } from './log-columns';

export function RecentLog({ companyId }: { companyId?: string }): ReactNode {
  const log = useApiQuery(auditLogApi.listPlatformLog, { query: { companyId, limit: 8 } }, POLLED);
  const columns = LOG_COLUMNS.filter(({ header }) => !companyId || header !== 'Şirket');
  const all = companyId ? `/admin/logs?companyId=${companyId}` : '/admin/logs';
  return (
    <Card flush title="Son işlemler" actions={<TextLink to={all}>Tümü</TextLink>}>
      <Loaded query={log}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState {...NO_LOG} />
          ) : (
            <DataTable label="Son işlemler" columns={columns} rows={items} />
          )
        }
      </Loaded>
    </Card>
  );
}
