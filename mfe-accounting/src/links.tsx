import { allOf, MAY_SEE_BALANCES, type Period, type Requirement, type SourceDocument } from '@ta/contracts';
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

/** Where a document opens, if the user may open it. */
export function useDocumentHref(): (source: SourceDocument) => string | undefined {
  const can = useCan();
  return ({ type, id }) => {
    const inTreasury = TREASURY_HREFS[type];
    if (inTreasury) return can(allOf('accounting:view')) ? inTreasury(id) : undefined;
    const [href, needed]: [string, Requirement] =
      type === 'payment' ? [paymentHref(id), MAY_SEE_BALANCES] : [`/sales/${id}`, allOf('sales:view')];
    return can(needed) ? href : undefined;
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
