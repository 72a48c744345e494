import {
  analyticsApi,
  DEMO_STATUS_NAMES,
  PLANS,
  PlanType,
  SECTOR_NAMES,
  tenantsApi,
  type Analytics,
} from '@ta/contracts';
import { BarList, Card, Chart, FigureRow, Loaded, Page, Segmented, useApiQuery, useUrlState } from '@ta/ui';
import { Activity, Building2, Inbox, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { companyHref } from '../companies/company-columns';
import { CountFigure } from './count-figure';
import { ActionsChart, dayLabels, ModuleBars, NO_ACTIONS } from './usage-charts';

const PERIODS = [
  { value: '7', label: '7 gün' },
  { value: '30', label: '30 gün' },
  { value: '90', label: '90 gün' },
  { value: '365', label: '1 yıl' },
];

const NO_DEMOS = 'Bu dönemde demo talebi gelmedi.';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function PlanBars(): ReactNode {
  const barsOf = (byPlan: Record<PlanType, number>): { name: string; value: number; to: string }[] =>
    PlanType.options.map((plan) => ({
      name: PLANS[plan].name,
      value: byPlan[plan],
      to: `/admin/companies?plan=${plan}`,
    }));
  return (
    <Loaded query={useApiQuery(tenantsApi.getCensus, {})}>
      {({ byPlan }) => <BarList bars={barsOf(byPlan)} empty="Henüz şirket yok." />}
    </Loaded>
  );
}

function Charts({ usage, growth, busiestCompanies, demosBySector, demosByStatus }: Analytics): ReactNode {
  const categories = dayLabels(usage.days);
  return (
    <div className="grid gap-4 lg:grid-cols-3">
      <Card title="Günlük işlem sayısı" className="lg:col-span-2">
        <ActionsChart usage={usage} />
      </Card>
      <Card title="Modüllere göre işlemler">
        <ModuleBars usage={usage} />
      </Card>
      <Card
        title="Etkin kullanıcılar ve şirketler"
        description="O gün giriş ya da işlem yapanlar"
        className="lg:col-span-2"
      >
        <Chart
          kind="line"
          label="Etkin kullanıcılar ve şirketler"
          categories={categories}
          series={[
            { name: 'Kullanıcı', values: usage.days.map(({ activeUsers }) => activeUsers) },
            { name: 'Şirket', values: usage.days.map(({ activeCompanies }) => activeCompanies) },
          ]}
        />
      </Card>
      <Card title="En çok işlem yapan şirketler">
        <BarList
          bars={busiestCompanies.map((company) => ({
            name: company.name,
            value: company.actions,
            to: companyHref(company),
          }))}
          empty={NO_ACTIONS}
        />
      </Card>
      <Card title="Yeni şirketler ve demo talepleri" className="lg:col-span-2">
        <Chart
          kind="bar"
          label="Yeni şirketler ve demo talepleri"
          categories={categories}
          series={[
            { name: 'Yeni şirket', values: growth.map(({ signUps }) => signUps) },
            { name: 'Demo talebi', values: growth.map(({ demoRequests }) => demoRequests) },
          ]}
        />
      </Card>
      <Card title="Planlara göre şirketler" description="Bugünkü dağılım">
        <PlanBars />
      </Card>
      <Card title="Sektörlere göre demo talepleri" className="lg:col-span-2">
        <BarList
          bars={demosBySector.map(({ sector, count }) => ({ name: SECTOR_NAMES[sector], value: count }))}
          empty={NO_DEMOS}
        />
      </Card>
      <Card title="Demo taleplerinin durumu">
        <BarList
          bars={demosByStatus.map(({ status, count }) => ({ name: DEMO_STATUS_NAMES[status], value: count }))}
          empty={NO_DEMOS}
        />
      </Card>
    </div>
  );
}

export function AnalyticsPage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const period = PERIODS.find(({ value }) => value === url.days)?.value ?? '30';
  const query = useApiQuery(
    analyticsApi.getAnalytics,
    { query: { days: Number(period) } },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Analitik"
      description="Kullanım ve büyüme; yalnızca adetler, şirketlerin tutarları değil"
      actions={
        <Segmented label="Dönem" choices={PERIODS} value={period} onChange={(days) => updateUrl({ days })} />
      }
    >
      <FigureRow>
        <CountFigure
          label="İşlem"
          icon={Activity}
          query={query}
          count={({ usage }) => usage.totals.actions}
        />
        <CountFigure
          label="Etkin kullanıcı"
          icon={UserCheck}
          query={query}
          count={({ usage }) => usage.totals.activeUsers}
        />
        <CountFigure
          label="Yeni şirket"
          icon={Building2}
          query={query}
          count={({ growth }) => sum(growth.map(({ signUps }) => signUps))}
        />
        <CountFigure
          label="Demo talebi"
          icon={Inbox}
          query={query}
          count={({ growth }) => sum(growth.map(({ demoRequests }) => demoRequests))}
        />
      </FigureRow>
      <Loaded query={query}>{(analytics) => <Charts {...analytics} />}</Loaded>
    </Page>
  );
}
