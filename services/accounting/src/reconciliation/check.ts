import {
  CHECK_TITLES,
  SERVICE_TITLES,
  type CheckName,
  type Finding,
  type ReconciliationCheck,
  type ServiceName,
} from '@ta/contracts';
import { formatMoney, money, type Money } from '@ta/domain';

export const MAX_PROBLEMS = 20;

export const lira = (amount: Money): string => formatMoney(money.format(amount));

export const noAnswerFrom = (service: ServiceName): string =>
  `${SERVICE_TITLES[service]} servisine ulaşılamadı`;

/** Plain text is for a fault that has no record to open. */
type Problem = Finding | string;

export const aboutAccount = (code: string, text: string, name = 'hesabı'): Finding => ({
  subject: { type: 'account', id: code, label: `${code} ${name}` },
  text,
});

export const aboutEntry = (id: string, number: string, text: string): Finding => ({
  subject: { type: 'entry', id, label: `Fiş ${number}` },
  text,
});

function check(
  name: CheckName,
  { unit, expected, actual }: Pick<ReconciliationCheck, 'unit' | 'expected' | 'actual'>,
  problems: Problem[],
): ReconciliationCheck {
  const ok = expected === actual && problems.length === 0;
  return {
    name,
    title: CHECK_TITLES[name],
    ok,
    unit,
    expected,
    actual,
    problems: problems
      .slice(0, MAX_PROBLEMS)
      .map((problem) => (typeof problem === 'string' ? { subject: null, text: problem } : problem)),
  };
}

/** Passes when two totals agree and nothing inside them is at fault; errors can cancel out in a total. */
export function compare(
  name: CheckName,
  expected: Money,
  actual: Money,
  problems: Problem[] = [],
): ReconciliationCheck {
  return check(
    name,
    { unit: 'money', expected: money.format(expected), actual: money.format(actual) },
    problems,
  );
}

export function expectNone(name: CheckName, problems: Problem[]): ReconciliationCheck {
  return check(name, { unit: 'count', expected: '0', actual: String(problems.length) }, problems);
}

export function unanswered(name: CheckName, owner: ServiceName): ReconciliationCheck {
  return check(name, { unit: 'count', expected: null, actual: null }, [noAnswerFrom(owner)]);
}
