import { ROUTABLE_ACCOUNTS, type PostingRules } from '@ta/contracts';
import { percent, type Percent } from '@ta/domain';
import { defineModel, field, invalidField, type Reader, type Transaction } from '@ta/service-kit';
import type { Draft, DraftLine } from '../ledger/draft';
import { Entries, Lines } from '../ledger/ledger.model';
import { accountsByCode } from './account.model';
import { mainAccountOf } from './codes';

interface Rule {
  account: string;
  vatRate: Percent | null;
}

/** One per company. */
export const PostingRuleSets = defineModel('postingRules', {
  rules: field.list(field.object({ account: field.text(), vatRate: field.nullable(field.scaled(percent)) })),
});

export async function readPostingRules(reader: Reader): Promise<PostingRules> {
  const { rules = [] } = (await reader.db(PostingRuleSets).findById(reader.companyId)) ?? {};
  return {
    rules: rules.map(({ account, vatRate }) => ({
      account,
      vatRate: vatRate === null ? null : percent.format(vatRate),
    })),
  };
}

export async function savePostingRules(tx: Transaction, input: PostingRules): Promise<PostingRules> {
  const rules = input.rules.map(({ account, vatRate }) => ({
    account,
    vatRate: vatRate === null ? null : percent.parse(vatRate),
  }));
  const chart = await accountsByCode(
    tx,
    rules.map(({ account }) => account),
  );
  for (const [index, { account, vatRate }] of rules.entries()) {
    const refuse = (message: string): Error => invalidField(`rules.${index}.account`, message);
    const main = mainAccountOf(account);
    const routable = ROUTABLE_ACCOUNTS.find(({ code }) => code === main);
    if (!routable) throw refuse(`${main} hesabının otomatik kayıtları alt hesaba yönlendirilemez`);
    if (!chart.has(account)) throw refuse(`${account} kodlu hesap bulunamadı`);
    if (vatRate !== null && !routable.byRate) throw refuse(`${main} hesabı KDV oranına göre ayrılamaz`);
    if (ruleFor(rules.slice(0, index), main, vatRate))
      throw refuse(`${main} hesabı için aynı kural iki kez verilmiş`);
  }
  await tx.db(PostingRuleSets).save({ _id: tx.companyId, rules });
  tx.audit({
    action: 'posting-rules.saved',
    recordId: tx.companyId,
    summary: `Otomatik kayıt hesapları değiştirildi: ${rules.map(({ account }) => account).join(', ') || 'ana hesaplar'}`,
  });
  return readPostingRules(tx);
}

const ruleFor = (rules: Rule[], main: string, rate: Percent | null): Rule | undefined =>
  rules.find(({ account, vatRate }) => mainAccountOf(account) === main && vatRate === rate);

/**
 * Sends the lines of a trade, stock or expense posting to the sub-accounts that the company chose. A cancellation
 * goes where its document went, whatever the rules have become since.
 */
export async function routeLines(reader: Reader, { source, lines }: Draft): Promise<DraftLine[]> {
  const ruleSet = await reader.db(PostingRuleSets).findById(reader.companyId);
  if (!ruleSet) return lines;
  const earlier = source.cancellation ? await linesOfDocument(reader, source.id) : [];
  return lines.map((line) => {
    const { account, vatRate = null } = line;
    if (!ROUTABLE_ACCOUNTS.some(({ code }) => code === account)) return line;
    const rule =
      ruleFor(earlier, account, vatRate) ??
      ruleFor(ruleSet.rules, account, vatRate) ??
      ruleFor(ruleSet.rules, account, null);
    return rule ? { ...line, account: rule.account } : line;
  });
}

async function linesOfDocument(reader: Reader, sourceId: string): Promise<Rule[]> {
  const entries = await reader.db(Entries).find({ 'source.id': sourceId });
  return reader.db(Lines).find({ entryId: { $in: entries.map(({ _id }) => _id) } }, { sort: { _id: 1 } });
}
