import type { DraftedPurchases, WorkOrderRow } from '@ta/contracts';
import { Notice } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathOfWorkOrder } from '../paths';

export interface Outcome extends DraftedPurchases {
  workOrders: WorkOrderRow[];
}

export function PlanOutcome({ workOrders, orders, skipped }: Outcome): ReactNode {
  const links = [
    ...workOrders.map(({ id, number, name }) => ({ to: pathOfWorkOrder(id), text: `${number}: ${name}` })),
    ...orders.map(({ id, partyName, lineCount }) => ({
      to: `/modules/purchases/${id}`,
      text: `Sipariş taslağı: ${partyName}, ${lineCount} kalem`,
    })),
  ];
  const made = [
    workOrders.length > 0 && `${workOrders.length} iş emri`,
    orders.length > 0 && `${orders.length} satın alma siparişi taslağı`,
  ].filter(Boolean);

  return (
    <>
      {links.length > 0 && (
        <Notice tone="good">
          <p className="font-medium">{made.join(' ve ')} oluşturuldu.</p>
          <ul className="mt-1 flex max-h-40 flex-col gap-1 overflow-y-auto">
            {links.map(({ to, text }) => (
              <li key={to}>
                <Link to={to} className="underline">
                  {text}
                </Link>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {skipped.map(({ productIds, reason }) => (
        <Notice key={productIds[0]} tone="warn">
          {productIds.length} ürün için sipariş hazırlanamadı: {reason}
        </Notice>
      ))}
      {links.length + skipped.length === 0 && (
        <Notice tone="info">Bu ihtiyaçlar az önce karşılanmış; yeni bir kayıt oluşturulmadı.</Notice>
      )}
    </>
  );
}
