import { tenantsApi } from '@ta/contracts';
import { Blank, useApiQuery, useUrlState } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { companyHref } from './company-columns';

export function CompanyLink({ company }: { company: { id: string; name: string } | null }): ReactNode {
  if (!company) return <Blank />;
  return (
    <Link to={companyHref(company)} className="block max-w-56 truncate rounded-sm hover:text-accent">
      {company.name}
    </Link>
  );
}

/** Says which company a list's `companyId` filter has narrowed it to. */
export function useCompanyScope(): string | undefined {
  const [{ companyId: id = '' }] = useUrlState();
  const { data } = useApiQuery(tenantsApi.getTenant, { params: { id } }, { enabled: id !== '' });
  return data && `Yalnızca ${data.name}`;
}
