import { tenantsApi, type TenantStatus } from '@ta/contracts';
import { choicesOf, List, Page } from '@ta/ui';
import type { ReactNode } from 'react';
import { COMPANY_COLUMNS, companyHref, NO_COMPANIES } from './company-columns';
import { PLAN_CHOICES } from './plan-dialog';

const STATUS_NAMES: Record<TenantStatus, string> = {
  active: 'Aktif',
  suspended: 'Askıda',
  trial: 'Denemede',
  expired: 'Denemesi dolan',
};

export function CompanyListPage(): ReactNode {
  return (
    <Page title="Şirketler" description="Sistemdeki tüm şirketler, planları ve durumları">
      <List
        route={tenantsApi.listTenants}
        label="Şirketler"
        columns={COMPANY_COLUMNS}
        rowHref={companyHref}
        search="Şirket adı"
        filters={[
          { name: 'status', label: 'Durum', all: 'Tüm durumlar', choices: choicesOf(STATUS_NAMES) },
          { name: 'plan', label: 'Plan', all: 'Tümü', choices: PLAN_CHOICES },
        ]}
        empty={NO_COMPANIES}
      />
    </Page>
  );
}
