import { bookReportsApi, type BooksSummary } from '@ta/contracts';
import { formatMoney, money } from '@ta/domain';
import { Amount, Figure, isZero, useApiQuery } from '@ta/ui';
import { ArrowDownLeft, ArrowUpRight, Boxes, Wallet, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { accountHref, ACCOUNTING } from '../links';

interface BookFigureProps {
  label: string;
  icon: LucideIcon;
  to: string;
  read: (summary: BooksSummary) => [amount: string, hint: ReactNode];
}

function BookFigure({ read, ...figure }: BookFigureProps): ReactNode {
  const { data, isError } = useApiQuery(bookReportsApi.getBooksSummary, {});
  const [amount, hint] = data ? read(data) : [];
  return <Figure {...figure} failed={isError} value={amount && <Amount value={amount} />} hint={hint} />;
}

function owed({ total, overdue }: BooksSummary['receivables']): [string, ReactNode] {
  if (isZero(overdue)) return [total, 'Vadesi geçen yok'];
  return [total, <span className="text-warn">Vadesi geçen {formatMoney(overdue)}</span>];
}

export function CashFigure(): ReactNode {
  return (
    <BookFigure
      label="Kasa ve banka"
      icon={Wallet}
      to={accountHref('10')}
      read={({ cash, bank }) => [
        money.format(money.parse(cash) + money.parse(bank)),
        `Kasa\u00a0${formatMoney(cash)} · Banka\u00a0${formatMoney(bank)}`,
      ]}
    />
  );
}

export function ReceivablesFigure(): ReactNode {
  return (
    <BookFigure
      label="Alacaklar"
      icon={ArrowDownLeft}
      to={`${ACCOUNTING}/ageing`}
      read={({ receivables }) => owed(receivables)}
    />
  );
}

export function PayablesFigure(): ReactNode {
  return (
    <BookFigure
      label="Borçlar"
      icon={ArrowUpRight}
      to={`${ACCOUNTING}/ageing?side=payable`}
      read={({ payables }) => owed(payables)}
    />
  );
}

export function StockFigure(): ReactNode {
  return (
    <BookFigure
      label="Stok değeri"
      icon={Boxes}
      to={accountHref('15')}
      read={({ stock }) => [stock, 'Ortalama maliyetle']}
    />
  );
}
