import { bookReportsApi, chequesApi, statementsApi, type AgeingSide, type ChequeState } from '@ta/contracts';
import { addDays, formatDate, formatMoney, type BusinessDate } from '@ta/domain';
import { isZero } from '@ta/ui';
import { ArrowDownLeft, ArrowUpRight, Banknote, Wallet } from 'lucide-react';
import { formatCountOf } from '../figures';
import { defineCheck, EXAMPLES, type Check } from './check';

const ACCOUNTING = '/modules/accounting';
const CHEQUE_NOTICE_DAYS = 7;

const isPositive = (amount: string): boolean => !isZero(amount) && !amount.startsWith('-');

const SIDES = {
  receivable: {
    subject: 'Vadesi geçen alacaklar',
    icon: ArrowDownLeft,
    action: 'Tahsilatı planla',
    tone: 'bad',
  },
  payable: { subject: 'Vadesi geçen borçlar', icon: ArrowUpRight, action: 'Ödemeyi planla', tone: 'warn' },
} as const;

function overdue(side: AgeingSide): Check {
  const { subject, icon, action, tone } = SIDES[side];
  const href = `${ACCOUNTING}/ageing?side=${side}`;
  return defineCheck({
    subject,
    icon,
    route: bookReportsApi.getAgeing,
    args: { query: { side, limit: EXAMPLES } },
    judge({ overdue: amount, rows }) {
      const examples = rows
        .filter((row) => isPositive(row.overdue))
        .map((row) => ({
          name: row.partyName,
          note: formatMoney(row.overdue),
          href: `/modules/customers/${row.partyId}`,
        }));
      return examples.length > 0 ? { tone, title: subject, amount, action, href, examples } : null;
    },
  });
}

function chequesDue(today: BusinessDate, state: ChequeState, subject: string, action: string): Check {
  const to = addDays(today, CHEQUE_NOTICE_DAYS);
  const href = `${ACCOUNTING}/cheques?tab=${state === 'issued' ? 'out' : 'in'}&state=${state}&to=${to}`;
  return defineCheck({
    subject,
    icon: Banknote,
    route: chequesApi.listCheques,
    args: { query: { state, to, limit: EXAMPLES } },
    judge: ({ items, total, totals }) =>
      total === 0
        ? null
        : {
            tone: items.some(({ dueDate }) => dueDate <= today) ? 'bad' : 'warn',
            title: `Bir hafta içinde ${state === 'issued' ? 'ödenecek' : 'tahsil edilecek'} ${formatCountOf(total, 'çek/senet')}`,
            amount: totals.amount,
            action,
            href,
            examples: items.map(({ partyName, dueDate }) => ({
              name: partyName,
              note: formatDate(dueDate),
              href,
            })),
          },
  });
}

const CASH_SHORTFALL = defineCheck({
  subject: 'Nakit tahmini',
  icon: Wallet,
  route: statementsApi.getCashForecast,
  args: { query: {} },
  judge({ weeks }) {
    const short = weeks.find(({ closing }) => closing.startsWith('-'));
    if (!short) return null;
    return {
      tone: short === weeks[0] ? 'bad' : 'warn',
      title: `Nakit ${formatDate(short.from)} haftasında eksiye düşüyor`,
      amount: short.closing,
      action: 'Tahmini incele',
      href: `${ACCOUNTING}/cash-forecast`,
      examples: [],
    };
  },
});

export const moneyChecks = (today: BusinessDate): Check[] => [
  overdue('receivable'),
  CASH_SHORTFALL,
  chequesDue(today, 'issued', 'Ödenecek çek ve senetler', 'Karşılığını hazırla'),
  chequesDue(today, 'portfolio', 'Portföydeki çek ve senetler', 'Tahsile ver'),
  overdue('payable'),
];
