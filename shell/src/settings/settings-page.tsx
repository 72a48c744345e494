import { Page, Tabs } from '@ta/ui';
import type { ReactNode } from 'react';
import { ApiKeysTab } from './api-keys/api-keys-tab';
import { AuditLogTab } from './audit-log-tab';
import { CompanyTab } from './company/company-tab';
import { DataTab } from './data/data-tab';
import { SeriesTab } from './series-tab';

export function SettingsPage(): ReactNode {
  return (
    <Page title="Şirket ayarları">
      <Tabs
        label="Ayar bölümleri"
        tabs={[
          { id: 'company', title: 'Şirket bilgileri', content: <CompanyTab /> },
          { id: 'series', title: 'Numara serileri', content: <SeriesTab /> },
          { id: 'api-keys', title: 'API anahtarları', content: <ApiKeysTab /> },
          { id: 'audit-log', title: 'İşlem geçmişi', content: <AuditLogTab /> },
          { id: 'data', title: 'Veriler ve KVKK', content: <DataTab /> },
        ]}
      />
    </Page>
  );
}
