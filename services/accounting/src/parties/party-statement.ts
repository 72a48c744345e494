import {
  MAX_STATEMENT_LINES,
  TaxIdentity,
  type Period,
  type Statement,
  type StatementQuery,
  type WholeStatement,
} from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { invalidField, type Context, type Reader } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import { readStatement } from '../journal/statement';
import { during, Lines } from '../ledger/ledger.model';
import { SIDES } from '../ledger/turnover';
import { getParty } from './party-copies';

/** A party's statement is its lines in accounts 120 and 320. */
export function readPartyStatement(
  reader: Reader,
  partyId: string,
  query: StatementQuery,
): Promise<Statement> {
  const lines = { partyId, account: { $in: PARTY_ACCOUNTS } };
  return readStatement(reader, query, {
    lines,
    turnover: (within, period) => within.db(Lines).sum({ ...lines, ...during(period) }, SIDES),
  });
}

/** The statement in one piece, to print or send. */
export async function readWholeStatement(
  ctx: Context,
  partyId: string,
  period: Period,
): Promise<WholeStatement> {
  const [party] = await Promise.all([getParty(ctx, partyId), ctx.freshen('sales')]);
  const { items, total, opening, debit, credit, closing } = await readPartyStatement(ctx, partyId, {
    ...period,
    sort: 'date',
    limit: MAX_STATEMENT_LINES,
  });
  if (total > MAX_STATEMENT_LINES) {
    const most = formatNumber(String(MAX_STATEMENT_LINES));
    throw invalidField('from', `Bir ekstrede en fazla ${most} satır olabilir; tarih aralığını daraltın`);
  }
  return { party: TaxIdentity.parse(party), items, opening, debit, credit, closing };
}
