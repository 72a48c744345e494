import { balancesApi, type Party } from '@ta/contracts';
import { formatMoney, money } from '@ta/domain';
import { Amount, Figure, isZero, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

const side = (amount: string): string => (amount.startsWith('-') ? 'Siz ödeyeceksiniz' : 'Tahsil edilecek');

function limitHint(limit: string, balance: string): ReactNode {
  const left = money.parse(limit) - money.parse(balance);
  if (left < 0n) return <span className="text-bad">{formatMoney(money.format(-left))} aşıldı</span>;
  return `Kalan ${formatMoney(money.format(left))} (çekler hariç)`;
}

export function PartyFigures({ party: { id, creditLimit } }: { party: Party }): ReactNode {
  const { data, isError } = useApiQuery(balancesApi.getPartyBalance, { params: { id } });
  return (
    <div className="grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      <Figure
        label="Bakiye"
        failed={isError}
        value={data && <Amount value={data.balance.replace('-', '')} />}
        hint={data && (isZero(data.balance) ? 'Borcu ya da alacağı yok' : side(data.balance))}
      />
      <Figure
        label="Vadesi geçen"
        failed={isError}
        value={
          data && (
            <Amount
              value={data.overdue.replace('-', '')}
              className={isZero(data.overdue) ? undefined : 'text-warn'}
            />
          )
        }
        hint={data && (isZero(data.overdue) ? 'Gecikme yok' : side(data.overdue))}
      />
      {creditLimit !== null && (
        <div className="col-span-2 sm:col-span-1">
          <Figure
            label="Kredi limiti"
            value={<Amount value={creditLimit} />}
            hint={data && limitHint(creditLimit, data.balance)}
          />
        </div>
      )}
    </div>
  );
}
