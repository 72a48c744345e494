import type { TradeDocument } from '@ta/contracts';
import { formatMoneyIn } from '@ta/domain';
import { Notice, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { pathOfEntry } from './words';

/** Says which e-invoice a document came from, and whether it still agrees with it. */
export function ImportedNotice({
  document: { imported, totals, currency },
}: {
  document: TradeDocument;
}): ReactNode {
  if (!imported) return null;
  const differs = imported.payable !== totals.payable;
  return (
    <Notice tone={differs ? 'warn' : 'info'} className="print:hidden">
      {imported.ownNumber
        ? `Başka programda ${imported.ownNumber} numarasıyla kesilmiş; numarası korunur ve buradan gönderilmez.`
        : 'Gelen e-faturadan aktarıldı.'}{' '}
      {differs && `Toplamı, e-faturadaki ${formatMoneyIn(currency, imported.payable)} ile aynı değil. `}
      <TextLink to={pathOfEntry({ id: imported.inboxId })}>e-Faturayı aç</TextLink>
    </Notice>
  );
}
