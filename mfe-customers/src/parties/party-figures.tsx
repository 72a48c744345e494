import { balancesApi, creditApi, type Party } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import { Amount, Figure, isZero, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

const side = (amount: string): string => (amount.startsWith('-') ? 'Siz ödeyeceksiniz' : 'Tahsil edilecek');

/** By the same figures that a sale is checked against. */
function CreditLeft({ partyId }: { partyId: string }): ReactNode {
  const { data, isError } = useApiQuery(creditApi.getPartyCredit, { params: { id: partyId } });
  if (!data?.remaining) return isError && 'Kalan limit hesaplanamadı';
  const { remaining, unclearedCheques, uninvoiced } = data;
  const counted = [
    !isZero(unclearedCheques) && `${formatMoney(unclearedCheques)} çek`,
    !isZero(uninvoiced) && `${formatMoney(uninvoiced)} irsaliye`,
  ].filter(Boolean);
  return (
    <>
      {remaining.startsWith('-') ? (
        <span className="text-bad">{formatMoney(remaining.slice(1))} aşıldı</span>
      ) : (
        `Kalan ${formatMoney(remaining)}`
      )}
      {counted.length > 0 && <span className="block whitespace-normal">{counted.join(' ve ')} sayıldı</span>}
    </>
  );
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
            hint={<CreditLeft partyId={id} />}
          />
        </div>
      )}
    </div>
  );
}
