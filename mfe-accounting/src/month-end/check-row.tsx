import {
  allOf,
  MAY_SEE_BOOKS,
  reconciliationApi,
  type CheckName,
  type Finding,
  type ReconciliationCheck,
  type Reminder,
  type Requirement,
} from '@ta/contracts';
import { formatMoney, formatNumber } from '@ta/domain';
import { Amount, Badge, Button, cx, NOTICE_ICONS, TextLink, useCan, useCommand } from '@ta/ui';
import type { ReactNode } from 'react';
import { accountHref, entryHref, paymentHref } from '../links';
import { MOVING_IN } from '../moving-in/paths';

type Subject = NonNullable<Finding['subject']>;

const PLACES: Record<Subject['type'], [href: (id: string) => string, needs: Requirement]> = {
  document: [(id) => `/sales/${id}`, allOf('sales:view')],
  payment: [paymentHref, MAY_SEE_BOOKS],
  entry: [entryHref, MAY_SEE_BOOKS],
  party: [(id) => `/modules/customers/${id}`, allOf('customers:view')],
  account: [accountHref, MAY_SEE_BOOKS],
  product: [(name) => `/modules/products?q=${encodeURIComponent(name)}`, allOf('products:view')],
};

/** The account whose total a check compares. */
const ACCOUNT_BEHIND: Partial<Record<CheckName, string>> = {
  'received-not-invoiced': '381',
  'cheques-in-hand': '101',
  'stock-value': '15',
};

const MARKS = { good: 'text-good', warn: 'text-warn', bad: 'text-bad' };

interface RowProps {
  tone: keyof typeof MARKS;
  title: string;
  aside: ReactNode;
  children?: ReactNode;
}

function Row({ tone, title, aside, children }: RowProps): ReactNode {
  const Icon = NOTICE_ICONS[tone];
  return (
    <li className="px-4 py-1.5 text-table leading-5">
      <div className="flex items-start gap-2.5">
        <Icon aria-hidden className={cx('mt-0.5 size-4 shrink-0', MARKS[tone])} />
        <span className={cx('min-w-0 flex-1', tone !== 'good' && 'font-medium')}>{title}</span>
        {tone === 'good' && <span className="sr-only">Geçti</span>}
        {aside}
      </div>
      {children && (
        <div className="mt-1.5 mb-1 ml-6.5 flex flex-col items-start gap-1 rounded-lg border bg-raised px-3 py-2 break-words text-muted">
          {children}
        </div>
      )}
    </li>
  );
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const can = useCan();
  function named({ type, id, label }: Subject): ReactNode {
    const [href, needs] = PLACES[type];
    return can(needs) ? (
      <TextLink to={href(id)}>{label}</TextLink>
    ) : (
      <span className="text-ink">{label}</span>
    );
  }
  return findings.map(({ subject, text }, index) => (
    <p key={index} className="max-w-full">
      {subject && <>{named(subject)} · </>}
      {text}
    </p>
  ));
}

export function CheckRow({ check }: { check: ReconciliationCheck }): ReactNode {
  const { name, title, ok, unit, expected, actual, problems } = check;
  const retry = useCommand(reconciliationApi.retryParkedEvents);
  const mayRetry = useCan()(reconciliationApi.retryParkedEvents) && name === 'event-streams';
  const account = ACCOUNT_BEHIND[name];
  if (ok) {
    const proof = unit === 'money' && actual && (
      <Amount value={actual} className="hidden text-muted sm:block" />
    );
    return <Row tone="good" title={title} aside={proof} />;
  }
  return (
    <Row tone="bad" title={title} aside={<Badge tone="bad">Geçmedi</Badge>}>
      {unit === 'money' && expected && actual && expected !== actual && (
        <p className="text-bad">
          Beklenen {formatMoney(expected)}, bulunan {formatMoney(actual)}
        </p>
      )}
      <Findings findings={problems} />
      {account && actual && <TextLink to={accountHref(account)}>Hesap dökümünü aç</TextLink>}
      {mayRetry && (
        <Button size="sm" busy={retry.isPending} onClick={() => retry.mutate({})}>
          Yeniden dene
        </Button>
      )}
    </Row>
  );
}

export function ReminderRow({
  reminder: { name, title, warning, ok, count, problems },
}: {
  reminder: Reminder;
}): ReactNode {
  if (ok) return <Row tone="good" title={title} aside={null} />;
  const more = count - problems.length;
  return (
    <Row tone="warn" title={warning} aside={<Badge tone="warn">{formatNumber(String(count))}</Badge>}>
      <Findings findings={problems} />
      {more > 0 && <p>ve {formatNumber(String(more))} tane daha</p>}
      {name === 'opening-balances' && <TextLink to={MOVING_IN}>Açılış denetimini aç</TextLink>}
    </Row>
  );
}
