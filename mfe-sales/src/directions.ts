import type { Direction, PaymentDirection } from '@ta/contracts';

interface DirectionTerms {
  listTitle: string;
  listPath: string;
  /** A document is at `<base>/<id>`, and a new one at `<base>/add`. */
  base: string;
  newTitle: string;
  party: string;
  /** The button that issues, and the toast after it. */
  issue: string;
  issued: string;
  settledBy: PaymentDirection;
  settle: string;
}

/** Everything that differs on screen between selling and buying. */
export const TERMS: Record<Direction, DirectionTerms> = {
  sale: {
    listTitle: 'Satışlar',
    listPath: '/modules/sales',
    base: '/sales',
    newTitle: 'Yeni satış faturası',
    party: 'Müşteri',
    issue: 'Faturayı kes',
    issued: 'numaralı fatura kesildi',
    settledBy: 'in',
    settle: 'Tahsilat al',
  },
  purchase: {
    listTitle: 'Alışlar',
    listPath: '/modules/purchases',
    base: '/modules/purchases',
    newTitle: 'Yeni alış faturası',
    party: 'Tedarikçi',
    issue: 'Faturayı kaydet',
    issued: 'numarasıyla kaydedildi',
    settledBy: 'out',
    settle: 'Ödeme yap',
  },
};

export const pathOfInvoice = ({ id, direction }: { id: string; direction: Direction }): string =>
  `${TERMS[direction].base}/${id}`;

export const backToList = (direction: Direction): { to: string; label: string } => ({
  to: TERMS[direction].listPath,
  label: TERMS[direction].listTitle,
});
