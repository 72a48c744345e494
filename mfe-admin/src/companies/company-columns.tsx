import { PLANS, TRIAL_WARNING_DAYS, type Tenant } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, Blank, formatCount, type Column, type EmptyStateProps } from '@ta/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';

export const companyHref = ({ id }: { id: string }): string => `/admin/companies/${id}`;

export const NO_COMPANIES: EmptyStateProps = {
  icon: Building2,
  title: 'Henüz şirket yok',
  description: 'Kayıt olan şirketler burada listelenir.',
};

export function CompanyStatus({ company: { isActive, trial } }: { company: Tenant }): ReactNode {
  if (!isActive) return <Badge tone="bad">Askıda</Badge>;
  if (!trial) return <Badge tone="good">Aktif</Badge>;
  if (trial.daysLeft < 0) return <Badge tone="warn">Denemesi doldu</Badge>;
  return (
    <Badge tone={trial.daysLeft > TRIAL_WARNING_DAYS ? 'info' : 'warn'}>
      Deneme: {trial.daysLeft === 0 ? 'son gün' : `${trial.daysLeft} gün`}
    </Badge>
  );
}

export const seatsOf = ({ userCount, userLimit }: Tenant): string =>
  formatCount(userCount) + (userLimit === null ? '' : ` / ${userLimit}`);

export const COMPANY_COLUMNS: Column<Tenant, unknown>[] = [
  { header: 'Şirket', grow: true, cell: ({ name }) => name },
  {
    header: 'Sahibi',
    from: 'xl',
    cell: ({ owner }) => <span className="block max-w-64 truncate">{owner?.email ?? <Blank />}</span>,
  },
  { header: 'Plan', from: 'sm', cell: ({ planType }) => PLANS[planType].name },
  { header: 'Kullanıcı', from: 'sm', numeric: true, cell: seatsOf },
  {
    header: 'Kayıt tarihi',
    from: 'md',
    sort: 'createdAt',
    numeric: true,
    cell: ({ createdAt }) => formatMoment(createdAt),
  },
  { header: 'Durum', cell: (company) => <CompanyStatus company={company} /> },
];
