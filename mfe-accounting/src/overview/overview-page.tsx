import { FigureRow, Page } from '@ta/ui';
import type { ReactNode } from 'react';
import { NewEntryButton } from '../journal/entry-actions';
import { PaymentButtons } from '../payments/payment-buttons';
import { ChecksCard } from './checks-card';
import { CashFigure, PayablesFigure, ReceivablesFigure, StockFigure } from './key-figures';
import { MonthLockCard } from './month-lock-card';
import { MonthlyResults } from './monthly-results';

export function OverviewPage(): ReactNode {
  return (
    <Page
      title="Muhasebe"
      description="Bugünkü durumunuz ve defterlerinizin sağlaması"
      actions={
        <>
          <NewEntryButton variant="secondary" />
          <PaymentButtons />
        </>
      }
    >
      <FigureRow>
        <CashFigure />
        <ReceivablesFigure />
        <PayablesFigure />
        <StockFigure />
      </FigureRow>
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <MonthlyResults />
          <MonthLockCard />
        </div>
        <ChecksCard />
      </div>
    </Page>
  );
}
