import { analyticsApi, tenantsApi } from '@ta/contracts';
import {
  Card,
  DataTable,
  EmptyState,
  FigureRow,
  formatCount,
  Loaded,
  Page,
  TextLink,
  useApiQuery,
} from '@ta/ui';
import { Activity, Building2, UserCheck, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { CountFigure } from '../analytics/count-figure';
import { ActionsChart } from '../analytics/usage-charts';
import { AttentionCard } from '../attention/attention-card';
import { POLLED } from '../attention/use-attention';
import { COMPANY_COLUMNS, companyHref, NO_COMPANIES } from '../companies/company-columns';
import { RecentLog } from '../logs/recent-log';

export function ToDashboard(): ReactNode {
  return <Navigate to="/admin/dashboard" replace />;
}

export function DashboardPage(): ReactNode {
  const census = useApiQuery(tenantsApi.getCensus, {}, POLLED);
  const analytics = useApiQuery(analyticsApi.getAnalytics, { query: { days: 30 } }, POLLED);
  const newest = useApiQuery(tenantsApi.listTenants, { query: { limit: 5 } }, POLLED);
  return (
    <Page title="Genel bakış" description="Tüm şirketlerin ve sistemin durumu">
      <FigureRow>
        <CountFigure
          label="Şirket"
          icon={Building2}
          to="/admin/companies"
          query={census}
          count={({ companies }) => companies}
          hint={({ suspendedCompanies }) => `${formatCount(suspendedCompanies)} şirket askıda`}
        />
        <CountFigure
          label="Kullanıcı"
          icon={Users}
          to="/admin/users"
          query={census}
          count={({ users }) => users}
          hint={({ inactiveUsers }) => `${formatCount(inactiveUsers)} kullanıcı pasif`}
        />
        <CountFigure
          label="Etkin kullanıcı"
          icon={UserCheck}
          to="/admin/analytics"
          query={analytics}
          count={({ usage }) => usage.totals.activeUsers}
          hint={() => 'Son 30 günde'}
        />
        <CountFigure
          label="Bugünkü işlem"
          icon={Activity}
          to="/admin/logs"
          query={analytics}
          count={({ usage }) => usage.days.at(-1)?.actions ?? 0}
          hint={({ usage }) => `Son 30 günde ${formatCount(usage.totals.actions)}`}
        />
      </FigureRow>
      <div className="grid gap-4 lg:grid-cols-3">
        <Card title="Günlük işlem sayısı" description="Son 30 gün" className="lg:col-span-2">
          <Loaded query={analytics}>{({ usage }) => <ActionsChart usage={usage} />}</Loaded>
        </Card>
        <AttentionCard />
      </div>
      <Card flush title="Yeni şirketler" actions={<TextLink to="/admin/companies">Tümü</TextLink>}>
        <Loaded query={newest}>
          {({ items }) =>
            items.length === 0 ? (
              <EmptyState {...NO_COMPANIES} />
            ) : (
              <DataTable
                label="Yeni şirketler"
                columns={COMPANY_COLUMNS}
                rows={items}
                rowHref={companyHref}
              />
            )
          }
        </Loaded>
      </Card>
      <RecentLog />
    </Page>
  );
}
