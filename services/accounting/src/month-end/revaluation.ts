import { formatDate } from '@ta/domain';
import { planRevaluation, postRevaluation } from '../currency/revaluation';
import { daysOf } from '../periods/months';
import type { Proposer } from './proposer';

export const proposeRevaluation: Proposer = async (reader, month) => {
  const date = daysOf(month).to;
  const plan = await planRevaluation(reader, date);
  const lines = plan.lines.filter(({ amount }) => amount !== 0n);
  const missing = plan.missingRates.join(', ');
  return {
    lines,
    outcome: lines.length > 0 ? `Dövizli bakiyeler, ${formatDate(date)} için geçerli kurla` : null,
    ...(missing && {
      obstacle: `${formatDate(date)} için ${missing} kuru yok. Döviz kurları sayfasından girin.`,
    }),
    post: (tx) => postRevaluation(tx, date),
  };
};
