import {
  CHECK_TITLES,
  SERVICE_TITLES,
  type CheckName,
  type ReconciliationCheck,
  type ServiceName,
} from '@ta/contracts';
import { formatMoney, money, type Money } from '@ta/domain';

export const MAX_PROBLEMS = 20;

export const lira = (amount: Money): string => formatMoney(money.format(amount));

export const noAnswerFrom = (service: ServiceName): string =>
  `${SERVICE_TITLES[service]} servisine ulaşılamadı`;

function check(
  name: CheckName,
  { unit, expected, actual }: Pick<ReconciliationCheck, 'unit' | 'expected' | 'actual'>,
  problems: string[],
): ReconciliationCheck {
  const ok = expected === actual && problems.length === 0;
  return {
    name,
    title: CHECK_TITLES[name],
    ok,
    unit,
    expected,
    actual,
    problems: problems.slice(0, MAX_PROBLEMS),
  };
}

/** Passes when two totals agree and nothing inside them is at fault; errors can cancel out in a total. */
export function compare(
  name: CheckName,
  expected: Money,
  actual: Money,
  problems: string[] = [],
): ReconciliationCheck {
  return check(
    name,
    { unit: 'money', expected: money.format(expected), actual: money.format(actual) },
    problems,
  );
}

export function expectNone(name: CheckName, problems: string[]): ReconciliationCheck {
  return check(name, { unit: 'count', expected: '0', actual: String(problems.length) }, problems);
}

export function unanswered(name: CheckName, owner: ServiceName): ReconciliationCheck {
  return check(name, { unit: 'count', expected: null, actual: null }, [noAnswerFrom(owner)]);
}
