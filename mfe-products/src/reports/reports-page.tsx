import { Page, Tabs } from '@ta/ui';
import type { ReactNode } from 'react';
import { PRODUCTS } from '../paths';
import { RecostNotice } from '../stock/recost-notice';
import { SlowMovers } from './slow-movers';
import { Valuation } from './valuation';

export function ReportsPage(): ReactNode {
  return (
    <Page title="Stok raporları" back={{ to: PRODUCTS, label: 'Ürünler' }}>
      <RecostNotice />
      <Tabs
        label="Stok raporları"
        tabs={[
          { id: 'valuation', title: 'Stok değerleme', content: <Valuation /> },
          { id: 'slow', title: 'Hareketsiz stoklar', content: <SlowMovers /> },
        ]}
      />
    </Page>
  );
}
