import { tenantsApi } from '@ta/contracts';
import { choicesOf, List, Page } from '@ta/ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompanyScope } from '../companies/company-link';
import { USER_COLUMNS } from './user-columns';

export function UsersPage(): ReactNode {
  return (
    <Page title="Kullanıcılar" description={useCompanyScope() ?? 'Tüm şirketlerin kullanıcıları'}>
      <List
        route={tenantsApi.listPlatformUsers}
        label="Kullanıcılar"
        columns={USER_COLUMNS}
        search="Ad ya da e-posta"
        filters={[
          {
            name: 'status',
            label: 'Durum',
            all: 'Tümü',
            choices: choicesOf({ active: 'Aktif', inactive: 'Pasif' }),
          },
        ]}
        empty={{ icon: Users, title: 'Henüz kullanıcı yok' }}
      />
    </Page>
  );
}
