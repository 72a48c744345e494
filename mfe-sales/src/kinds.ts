import {
  DOCUMENT_NAMES,
  type Direction,
  type DocumentKind,
  type DocumentType,
  type PaymentDirection,
} from '@ta/contracts';

interface DirectionTerms {
  listTitle: string;
  listPath: string;
  /** A document is at `<base>/<id>`. */
  base: string;
  party: string;
}

export const SIDES: Record<Direction, DirectionTerms> = {
  sale: { listTitle: 'Satışlar', listPath: '/modules/sales', base: '/sales', party: 'Müşteri' },
  purchase: {
    listTitle: 'Alışlar',
    listPath: '/modules/purchases',
    base: '/modules/purchases',
    party: 'Tedarikçi',
  },
};

interface TypeTerms {
  noun: string;
  /** The noun as the object of a verb. */
  object: string;
  plural: string;
  /** What `dueDate` means, where it is the user's to choose. */
  dueLabel: string | null;
  /** Between the direction's base and `/add`. */
  folder: string;
}

export const TYPES: Record<DocumentType, TypeTerms> = {
  invoice: { noun: 'Fatura', object: 'Faturayı', plural: 'Faturalar', dueLabel: 'Vade', folder: '' },
  quote: {
    noun: 'Teklif',
    object: 'Teklifi',
    plural: 'Teklifler',
    dueLabel: 'Son geçerlilik',
    folder: '/quotes',
  },
  order: {
    noun: 'Sipariş',
    object: 'Siparişi',
    plural: 'Siparişler',
    dueLabel: 'Teslim günü',
    folder: '/orders',
  },
  delivery: {
    noun: 'İrsaliye',
    object: 'İrsaliyeyi',
    plural: 'İrsaliyeler',
    dueLabel: null,
    folder: '/deliveries',
  },
  return: { noun: 'İade', object: 'İadeyi', plural: 'İadeler', dueLabel: null, folder: '/returns' },
};

export const lower = (text: string): string => text.toLocaleLowerCase('tr');

export const nameOf = ({ type, direction }: DocumentKind): string => DOCUMENT_NAMES[type][direction];

export const newTitleOf = (kind: DocumentKind): string => `Yeni ${lower(nameOf(kind))}`;

/** Invoices and returns change a party's balance, and so can be paid. */
export const isPayable = ({ type }: DocumentKind): boolean => type === 'invoice' || type === 'return';

export const paymentDirectionOf = ({ type, direction }: DocumentKind): PaymentDirection =>
  (direction === 'sale') === (type !== 'return') ? 'in' : 'out';

/** The trade "cuts" the invoices and delivery notes that it writes, and records everything else. */
export function issueWordsOf({
  type,
  direction,
}: DocumentKind): Record<'button' | 'question' | 'done', string> {
  const { noun, object } = TYPES[type];
  return direction === 'sale' && (type === 'invoice' || type === 'delivery')
    ? { button: `${object} kes`, question: `${noun} kesilsin mi?`, done: `numaralı ${lower(noun)} kesildi` }
    : { button: `${object} kaydet`, question: `${noun} kaydedilsin mi?`, done: 'numarasıyla kaydedildi' };
}

export const supplierNumberLabelOf = ({ type, direction }: DocumentKind): string =>
  `${SIDES[direction].party} ${lower(TYPES[type].noun)} no`;

export const pathOfDocument = ({ id, direction }: { id: string; direction: Direction }): string =>
  `${SIDES[direction].base}/${id}`;

/** The editor's address. See docs/document-screens.md for what `query` can ask of it. */
export function addPathOf({ type, direction }: DocumentKind, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `${SIDES[direction].base}${TYPES[type].folder}/add${search && `?${search}`}`;
}

export const listPathOf = ({ type, direction }: DocumentKind): string =>
  SIDES[direction].listPath + (type === 'invoice' ? '' : `?tab=${type}`);

export const backToList = (kind: DocumentKind): { to: string; label: string } => ({
  to: listPathOf(kind),
  label: SIDES[kind.direction].listTitle,
});

/** The editor for a carrier's invoice, to be spread over a purchase. */
export const freightPathOf = (purchaseId: string): string =>
  `${SIDES.purchase.base}/expenses/add?freightFor=${purchaseId}`;
