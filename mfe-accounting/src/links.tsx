import {
  allOf,
  MAY_SEE_BALANCES,
  MAY_SEE_BOOKS,
  type Period,
  type Requirement,
  type SourceDocument,
} from '@ta/contracts';
import { TextLink, useCan } from '@ta/ui';
import type { ReactNode } from 'react';
import { TREASURY_HREFS } from './treasury/paths';

export const ACCOUNTING = '/modules/accounting';

export const entryHref = (id: string): string => `${ACCOUNTING}/journal-entries/${id}`;
export const paymentHref = (id: string): string => `${ACCOUNTING}/payments/${id}`;

export function accountHref(code: string, { from, to }: Period = {}): string {
  const search = new URLSearchParams({ ...(from && { from }), ...(to && { to }) }).toString();
  return `${ACCOUNTING}/chart-of-accounts/${code}${search && `?${search}`}`;
}

const under =
  (path: string) =>
  (id: string): string =>
    `${path}/${id}`;
const entriesOf = (id: string): string => `${ACCOUNTING}/journal-entries?sourceId=${id}`;

type Opener = [hrefOf: (id: string) => string, needed: Requirement];
const TRADE: Opener = [under('/sales'), allOf('sales:view')];
const STOCK: Opener = [under('/products/documents'), allOf('products:view')];

const OPENERS: Partial<Record<SourceDocument['type'], Opener>> = {
  payment: [paymentHref, MAY_SEE_BALANCES],
  'manual-entry': [entryHref, MAY_SEE_BOOKS],
  'fixed-asset': [under(`${ACCOUNTING}/fixed-assets`), MAY_SEE_BOOKS],
  'month-end': [(month) => `${ACCOUNTING}/month-end?month=${month}`, MAY_SEE_BOOKS],
  'year-end': [(year) => `${ACCOUNTING}/year-end?year=${year}`, MAY_SEE_BOOKS],
  payroll: [under('/modules/payroll/runs'), allOf('payroll:manage')],
  'staff-advance': [() => '/modules/payroll/advances', allOf('payroll:manage')],
  transfer: STOCK,
  opening: STOCK,
  waste: STOCK,
  'manual-in': STOCK,
  'manual-out': STOCK,
  count: [under('/products/counts'), allOf('products:view')],
  'work-order': [under('/modules/production/orders'), allOf('products:view')],
};

function openerOf(type: SourceDocument['type']): Opener {
  if (/^(sale|purchase)-/.test(type)) return TRADE;
  return OPENERS[type] ?? [TREASURY_HREFS[type] ?? entriesOf, MAY_SEE_BOOKS];
}

/** Where a document opens, if the user may open it. */
export function useDocumentHref(): (source: SourceDocument) => string | undefined {
  const can = useCan();
  return ({ type, id }) => {
    const [hrefOf, needed] = openerOf(type);
    return can(needed) ? hrefOf(id) : undefined;
  };
}

export function usePartyHref(): (id: string) => string | undefined {
  const isAllowed = useCan()(allOf('customers:view'));
  return (id) => (isAllowed ? `/modules/customers/${id}` : undefined);
}

export function DocumentLink({ source }: { source: SourceDocument }): ReactNode {
  const href = useDocumentHref()(source);
  return (
    <span className="tabular-nums">
      {href ? <TextLink to={href}>{source.number}</TextLink> : source.number}
    </span>
  );
}

export function PartyLink({ id, name }: { id: string; name: string }): ReactNode {
  const href = usePartyHref()(id);
  return href ? <TextLink to={href}>{name}</TextLink> : name;
}
