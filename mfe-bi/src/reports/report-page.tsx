import { allOf, anyOf, reportsApi } from '@ta/contracts';
import { Notice, Page, PageTabs, useApiQuery, useCan, type PageProps } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useMatch } from 'react-router';
import { formatCountOf } from './figures';
import { CONTROL_CENTRE, inventoryReportPath, REPORTS, salesReportPath } from './paths';

const BACKLOG_POLL_MS = 3000;

const PAGES = [
  { to: salesReportPath(), title: 'Satış', requires: allOf('sales:view') },
  { to: inventoryReportPath(), title: 'Stok', requires: allOf('products:view') },
  {
    to: CONTROL_CENTRE,
    title: 'Kontrol merkezi',
    requires: anyOf('accounting:view', 'sales:view', 'products:view'),
  },
];

/** Figures that are behind must not pass for final ones. */
function BacklogNotice(): ReactNode {
  const queryClient = useQueryClient();
  const { data, dataUpdatedAt } = useApiQuery(reportsApi.getReportsState, {});
  const isBehind = data !== undefined && data.pending !== 0 && !data.isStuck;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => void queryClient.invalidateQueries({ queryKey: ['bi'] }), BACKLOG_POLL_MS);
    return () => clearTimeout(timer);
  }, [isBehind, dataUpdatedAt, queryClient]);

  if (!data || data.pending === 0) return null;
  if (data.isStuck)
    return (
      <Notice tone="bad">
        Bir kayıt raporlara işlenemedi; rakamlar eksik olabilir. Yöneticiniz Özet sayfasından raporları baştan
        hesaplatabilir.
      </Notice>
    );
  return (
    <Notice tone="warn">
      {data.pending === null
        ? 'Bazı kayıtlara şu anda ulaşılamıyor; son işlemler rakamlara yansımamış olabilir.'
        : `Raporlar güncelleniyor; ${formatCountOf(data.pending, 'kayıt')} henüz rakamlara yansımadı.`}
    </Notice>
  );
}

export function ReportPage({ children, ...page }: PageProps): ReactNode {
  const can = useCan();
  const overview = { to: useMatch(REPORTS) ? REPORTS : `${REPORTS}/dashboard`, title: 'Özet' };
  return (
    <Page {...page}>
      <PageTabs label="Raporlar" pages={[overview, ...PAGES.filter(({ requires }) => can(requires))]} />
      <BacklogNotice />
      {children}
    </Page>
  );
}
