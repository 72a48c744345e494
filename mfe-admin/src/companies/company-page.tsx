import { analyticsApi, PLANS, tenantsApi, type Tenant } from '@ta/contracts';
import { formatDate, formatMoment } from '@ta/domain';
import {
  Badge,
  Button,
  Card,
  ExportableTable,
  Facts,
  Figure,
  FigureRow,
  Loaded,
  Page,
  TextLink,
  useApiQuery,
} from '@ta/ui';
import { Activity, CreditCard, UserCheck, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { CountFigure } from '../analytics/count-figure';
import { ActionsChart, ModuleBars } from '../analytics/usage-charts';
import { RecentLog } from '../logs/recent-log';
import { USER_COLUMNS } from '../users/user-columns';
import { CompanyStatus, seatsOf } from './company-columns';
import { PlanDialog } from './plan-dialog';
import { SuspendButton } from './suspend-button';

const MEMBER_COLUMNS = USER_COLUMNS.filter(({ header }) => header !== 'Şirket');

function Members({ companyId }: { companyId: string }): ReactNode {
  const members = useApiQuery(tenantsApi.listPlatformUsers, { query: { companyId, limit: 10 } });
  return (
    <Card
      flush
      title="Kullanıcılar"
      actions={<TextLink to={`/admin/users?companyId=${companyId}`}>Tümü</TextLink>}
    >
      <Loaded query={members}>
        {({ items }) => <ExportableTable label="Kullanıcılar" columns={MEMBER_COLUMNS} rows={items} />}
      </Loaded>
    </Card>
  );
}

function CompanyDetail({ company }: { company: Tenant }): ReactNode {
  const { id, owner, trial } = company;
  const usage = useApiQuery(analyticsApi.getUsage, { params: { id } });
  const [isChangingPlan, setChangingPlan] = useState(false);
  return (
    <Page
      title={company.name}
      back={{ to: '/admin/companies', label: 'Şirketler' }}
      badge={
        <>
          <CompanyStatus company={company} />
          {company.isSample && <Badge tone="warn">Örnek veri</Badge>}
        </>
      }
      actions={
        <>
          <Button icon={CreditCard} onClick={() => setChangingPlan(true)}>
            Planı değiştir
          </Button>
          <SuspendButton company={company} />
        </>
      }
    >
      <FigureRow>
        <Figure
          label="Plan"
          icon={CreditCard}
          value={PLANS[company.planType].name}
          hint={trial ? `Denemenin son günü ${formatDate(trial.endsOn)}` : 'Süre sınırı yok'}
        />
        <Figure
          label="Kullanıcı"
          icon={Users}
          value={seatsOf(company)}
          hint={company.userLimit === null ? 'Sınır uygulanmıyor' : 'Plan sınırına göre'}
        />
        <CountFigure
          label="Etkin kullanıcı"
          icon={UserCheck}
          query={usage}
          count={({ totals }) => totals.activeUsers}
          hint={() => 'Son 30 günde'}
        />
        <CountFigure
          label="İşlem"
          icon={Activity}
          query={usage}
          count={({ totals }) => totals.actions}
          hint={() => 'Son 30 günde'}
        />
      </FigureRow>
      <div className="grid gap-4 lg:grid-cols-2 xl:grid-cols-[3fr_4fr_3fr]">
        <Card title="Şirket bilgileri" className="lg:max-xl:col-span-2">
          <Facts
            facts={[
              ['Sahibi', owner?.name],
              ['E-posta', owner?.email],
              ['Telefon', owner?.phone],
              ['Vergi no', company.taxNumber],
              ['İl', company.city],
              ['Kayıt tarihi', formatMoment(company.createdAt)],
              ['Son işlem', usage.data?.lastActiveAt && formatMoment(usage.data.lastActiveAt)],
            ]}
          />
        </Card>
        <Card title="Günlük işlem sayısı">
          <Loaded query={usage}>{(loaded) => <ActionsChart usage={loaded} />}</Loaded>
        </Card>
        <Card title="Modüllere göre işlemler">
          <Loaded query={usage}>{(loaded) => <ModuleBars usage={loaded} />}</Loaded>
        </Card>
      </div>
      <Members companyId={id} />
      <RecentLog companyId={id} />
      {isChangingPlan && <PlanDialog company={company} onClose={() => setChangingPlan(false)} />}
    </Page>
  );
}

export function CompanyPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(tenantsApi.getTenant, { params: { id } });
  return <Loaded query={query}>{(company) => <CompanyDetail company={company} />}</Loaded>;
}
