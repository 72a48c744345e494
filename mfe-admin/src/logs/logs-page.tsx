import { auditLogApi, SERVICE_NAMES, SERVICE_TITLES } from '@ta/contracts';
import { List, Page } from '@ta/ui';
import type { ReactNode } from 'react';
import { useCompanyScope } from '../companies/company-link';
import { LOG_COLUMNS, NO_LOG } from './log-columns';

const MODULES = SERVICE_NAMES.map((value) => ({ value, label: SERVICE_TITLES[value] }));

export function LogsPage(): ReactNode {
  return (
    <Page
      title="İşlem kayıtları"
      description={
        useCompanyScope() ??
        'Kim, ne zaman, ne yaptı. Cari adlarını ve tutarları yalnızca şirketin kendi yöneticisi görür.'
      }
    >
      <List
        dates
        route={auditLogApi.listPlatformLog}
        label="İşlem kayıtları"
        columns={LOG_COLUMNS}
        search="İşlem, kullanıcı ya da şirket"
        filters={[{ name: 'service', label: 'Modül', all: 'Tüm modüller', choices: MODULES }]}
        empty={NO_LOG}
      />
    </Page>
  );
}
