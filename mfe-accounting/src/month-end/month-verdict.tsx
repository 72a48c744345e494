import {
  CHECK_TITLES,
  periodsApi,
  type ClosingCalendar,
  type Closure,
  type MonthEntries,
  type MonthReview,
  type MonthState,
  type Proposal,
} from '@ta/contracts';
import { endOfMonth, formatMoment, formatMonth } from '@ta/domain';
import { ButtonLink, Notice, useMe, useToday } from '@ta/ui';
import { ArrowRight, Hourglass, ListChecks, Lock, LockOpen, ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { ConfirmedButton } from './confirmed-button';
import { monthEndHref, yearEndHref } from './links';
import { Verdict, type Mark } from './verdict';

interface Standing {
  calendar: ClosingCalendar;
  period: MonthState;
  review: MonthReview | undefined;
  entries: MonthEntries | undefined;
}

export const isPending = ({ lines, obstacle }: Proposal): boolean => lines.length > 0 || obstacle !== null;

export function closedBy({ at, by }: Closure, timezone: string): string {
  return `${formatMoment(at, timezone)} tarihinde${by ? ` ${by} tarafından` : ''} kapatıldı.`;
}

function marksOf(review: MonthReview | undefined): Mark[] {
  if (!review) return Object.keys(CHECK_TITLES).map(() => 'unknown');
  return [
    ...review.checks.map(({ ok }): Mark => (ok ? 'good' : 'bad')),
    ...review.reminders.map(({ ok }): Mark => (ok ? 'good' : 'warn')),
  ];
}

type Words = Pick<ComponentProps<typeof Verdict>, 'tone' | 'icon' | 'heading' | 'children'>;

function wordsFor({ period, review, entries }: Standing, timezone: string): Words {
  const name = formatMonth(period.month);
  const isClosed = period.state === 'closed';
  if (!review || !entries) {
    const children = 'Defter, faturalar ve stok baştan sayılıp karşılaştırılıyor.';
    return { tone: 'unknown', icon: isClosed ? Lock : Hourglass, heading: name, children };
  }
  if (!review.ok) {
    const failed = `${review.checks.filter(({ ok }) => !ok).length} denetim geçmedi.`;
    const heading = isClosed ? `${name} kapalı, ancak defter tutmuyor` : `${name} henüz kapatılamaz`;
    return { tone: 'bad', icon: ShieldAlert, heading, children: `${failed} İlgili kayıtlar aşağıda.` };
  }
  const passed = `${review.checks.length} denetimin hepsi geçti.`;
  if (isClosed) {
    const when = period.closure ? closedBy(period.closure, timezone) : 'Bu aya kayıt girilemez.';
    return { tone: 'good', icon: Lock, heading: `${name} kapatıldı`, children: `${when} ${passed}` };
  }
  const pending = entries.proposals.filter(isPending).length;
  if (pending > 0) {
    const children = `${passed} Kapatmadan önce ${pending} ay sonu fişi kaydedilmeyi bekliyor.`;
    return { tone: 'good', icon: ListChecks, heading: `${name} defterleri tutuyor`, children };
  }
  const warnings = review.reminders.filter(({ ok }) => !ok).length;
  const rest = warnings > 0 ? `Kapanışı engellemeyen ${warnings} uyarı var.` : 'Bekleyen iş yok.';
  return {
    tone: 'good',
    icon: ShieldCheck,
    heading: `${name} kapanmaya hazır`,
    children: `${passed} ${rest}`,
  };
}

export function MonthVerdict(standing: Standing): ReactNode {
  const { timezone } = useMe().company.settings;
  const { sales, costs, result } = standing.entries?.figures ?? {};
  const isClosed = standing.period.state === 'closed';
  return (
    <Verdict
      {...wordsFor(standing, timezone)}
      marks={marksOf(standing.review)}
      actions={isClosed ? <AfterClosing {...standing} /> : <Close {...standing} />}
      figures={[
        ['Net satışlar', sales],
        ['Maliyet ve giderler, net', costs],
        [result?.startsWith('-') ? 'Ayın zararı' : 'Ayın kârı', result?.replace('-', '')],
      ]}
    />
  );
}

function Close({ calendar, period, review, entries }: Standing): ReactNode {
  const { month } = period;
  const name = formatMonth(month);
  const pending = entries?.proposals.filter(isPending).length ?? 0;
  const cautions = [
    useToday() <= endOfMonth(`${month}-01`) && 'Ay henüz bitmedi; kalan günlere fatura kesemezsiniz.',
    calendar.next < month && `${formatMonth(calendar.next)} ve sonrasındaki açık aylar da kapanacak.`,
    pending > 0 && `${pending} ay sonu fişi henüz kaydedilmedi.`,
  ].filter((caution) => caution !== false);
  return (
    <ConfirmedButton
      route={periodsApi.closePeriod}
      args={{ params: { month } }}
      look={{
        size: 'lg',
        icon: Lock,
        variant: pending > 0 ? 'secondary' : 'primary',
        disabled: !review?.ok || period.state === 'future',
      }}
      label="Ayı kapat"
      question={`${name} kapatılsın mı?`}
      done={`${name} kapatıldı`}
    >
      Bu aya artık fatura, stok hareketi, tahsilat ya da fiş girilemez; maliyetleri de değişmez. Gerekirse
      sonradan yeniden açabilirsiniz.
      {cautions.map((caution) => (
        <Notice key={caution} tone="warn" className="mt-3">
          {caution}
        </Notice>
      ))}
    </ConfirmedButton>
  );
}

function AfterClosing({ calendar, period: { month } }: Standing): ReactNode {
  const { lockedThrough, next, year, isYearClosed } = calendar;
  if (month !== lockedThrough) return null;
  const name = formatMonth(month);
  const endsYear = month.endsWith('-12');
  const [label, to] = endsYear ? ['Yıl sonu', yearEndHref(year)] : [formatMonth(next), monthEndHref(next)];
  return (
    <>
      {!isYearClosed && (
        <ConfirmedButton
          danger
          route={periodsApi.reopenPeriod}
          args={{ params: { month } }}
          look={{ icon: LockOpen }}
          label="Yeniden aç"
          question={`${name} yeniden açılsın mı?`}
          done={`${name} yeniden açıldı`}
        >
          Bu aya yeniden kayıt girilebilir; beyan ettiğiniz tutarlar değişebilir. Önceki aylar kapalı kalır.
          İşlem, adınızla denetim kaydına yazılır.
        </ConfirmedButton>
      )}
      {(endsYear || next > month) && (
        <ButtonLink icon={ArrowRight} to={to}>
          {label}
        </ButtonLink>
      )}
    </>
  );
}
