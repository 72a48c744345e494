import { Currency, type InboxRow, type InboxStatus } from '@ta/contracts';
import { formatNumber, UNIT_NAMES } from '@ta/domain';
import { Amount, Badge, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

export const INBOX_PATH = '/modules/purchases/inbox';
export const INBOX_TITLE = 'Gelen e-faturalar';

export const pathOfEntry = ({ id }: { id: string }): string => `${INBOX_PATH}/${id}`;

export const unitNameOf = (code: string | null): string =>
  code ? (new Map(Object.entries(UNIT_NAMES)).get(code) ?? code) : 'birim';

const STATUSES: Record<InboxStatus, [Tone, string]> = {
  ready: ['good', 'Hazır'],
  unmatched: ['info', 'Eşleştirilecek'],
  held: ['warn', 'İncelenecek'],
  imported: ['neutral', 'Aktarıldı'],
  setAside: ['neutral', 'Kenara alındı'],
};

export function EntryStatus({ entry }: { entry: InboxRow }): ReactNode {
  const [tone, name] = STATUSES[entry.status];
  return <Badge tone={tone}>{name}</Badge>;
}

/** A file may be in a currency that we have no sign for. */
export function StatedAmount({ value, currency }: { value: string; currency: string }): ReactNode {
  const known = Currency.safeParse(currency).data;
  if (known) return <Amount currency={known} value={value} />;
  return <span className="whitespace-nowrap tabular-nums">{`${formatNumber(value, 2)} ${currency}`}</span>;
}
