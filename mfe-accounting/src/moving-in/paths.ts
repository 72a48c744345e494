import {
  openingBalancesImport,
  openingChequesImport,
  openInvoicesImport,
  type ImportSpec,
  type OpeningItemKind,
} from '@ta/contracts';
import { ACCOUNTING } from '../links';

export const MOVING_IN = `${ACCOUNTING}/moving-in`;
export const MONEY_ACCOUNTS = `${ACCOUNTING}/money-accounts`;

export const itemsHref = (kind: OpeningItemKind): string => `${MOVING_IN}/${kind}`;

export const ITEM_IMPORTS: Record<OpeningItemKind, ImportSpec> = {
  balance: openingBalancesImport,
  invoice: openInvoicesImport,
  cheque: openingChequesImport,
};
