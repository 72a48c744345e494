import { monthEndApi, yearEndApi as api, YearInput, type ClosingCalendar, type YearEnd } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Card, EmptyState, Loaded, Page, TextLink, useApiQuery, useMe, useUrlState } from '@ta/ui';
import { BookOpen, ChevronRight, Flag, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryHref } from '../links';
import { ConfirmedButton } from '../month-end/confirmed-button';
import { closedBy } from '../month-end/month-verdict';
import { ProposedLines } from '../month-end/proposed-lines';
import { Verdict } from '../month-end/verdict';
import { YearStrip } from '../month-end/year-strip';

export function YearEndPage(): ReactNode {
  const [values, update] = useUrlState();
  const query = { year: YearInput.safeParse(values.year).data };
  return (
    <Page title="Yıl sonu" description="Gelir ve giderleri kapatın, bakiyeleri yeni yıla devredin">
      <Loaded query={useApiQuery(monthEndApi.getClosingCalendar, { query }, { keepPrevious: true })}>
        {(calendar) => (
          <>
            <YearStrip calendar={calendar} selected={calendar.year} onYear={(year) => update({ year })} />
            <Year key={calendar.year} calendar={calendar} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Year({ calendar }: { calendar: ClosingCalendar }): ReactNode {
  return (
    <Loaded query={useApiQuery(api.getYearEnd, { params: { year: calendar.year } })}>
      {(yearEnd) => (
        <>
          <YearVerdict calendar={calendar} yearEnd={yearEnd} />
          <Steps yearEnd={yearEnd} />
        </>
      )}
    </Loaded>
  );
}

function YearVerdict({ calendar, yearEnd }: { calendar: ClosingCalendar; yearEnd: YearEnd }): ReactNode {
  const { year, closure, obstacle, result } = yearEnd;
  const { timezone } = useMe().company.settings;
  const args = { params: { year } };
  const whileOpen = obstacle ? `${year} yılı açık` : `${year} yılı kapanmaya hazır`;
  const actions = closure ? (
    <ConfirmedButton
      key="reopen"
      danger
      route={api.reopenYear}
      args={args}
      look={{ icon: LockOpen, disabled: obstacle !== null }}
      label="Kapanışı geri al"
      question={`${year} kapanışı geri alınsın mı?`}
      done="Kapanış geri alındı"
    >
      Kapanış ve açılış fişleri ters kayıtla iptal edilir. Aylar kapalı kalır; düzeltme için ayrıca açmanız
      gerekir.
    </ConfirmedButton>
  ) : (
    <ConfirmedButton
      key="close"
      route={api.closeYear}
      args={args}
      look={{ size: 'lg', variant: 'primary', icon: Lock, disabled: obstacle !== null }}
      label="Yılı kapat"
      question={`${year} yılı kapatılsın mı?`}
      done={`${year} yılı kapatıldı`}
    >
      Aşağıdaki fişler deftere kaydedilir. Vergi karşılığı hesaplanmaz: gerekiyorsa Aralık ayına 691 hesabıyla
      bir fiş girin. Kapanışı sonradan geri alabilirsiniz.
    </ConfirmedButton>
  );
  return (
    <Verdict
      tone={closure || !obstacle ? 'good' : 'unknown'}
      icon={closure ? Lock : Flag}
      marks={calendar.months.map(({ state }) => (state === 'closed' ? 'good' : 'unknown'))}
      heading={closure ? `${year} yılı kapatıldı` : whileOpen}
      actions={actions}
      figures={[[result.startsWith('-') ? 'Dönem net zararı' : 'Dönem net kârı', result.replace('-', '')]]}
    >
      {closure ? closedBy(closure, timezone) : 'Yeni yılda çalışmak için kapanışı beklemeniz gerekmez.'}{' '}
      {obstacle}
    </Verdict>
  );
}

function Steps({ yearEnd: { closure, steps } }: { yearEnd: YearEnd }): ReactNode {
  return (
    <Card
      flush
      title="Kapanış ve açılış fişleri"
      description={closure ? 'Deftere kaydedildiği sırayla' : 'Yıl bugünkü bakiyelerle kapansaydı'}
    >
      {steps.length === 0 && (
        <EmptyState
          icon={BookOpen}
          title="Devredecek bakiye yok"
          description="Bu yılın sonunda hiçbir hesap bakiye vermiyor."
        />
      )}
      <ol className="divide-y">
        {steps.map(({ description, date, total, lines, entry }) => (
          <li key={description}>
            <details className="group">
              <summary className="flex cursor-pointer list-none items-center gap-3 px-4 py-3 text-table -outline-offset-2 hover:bg-hover">
                <ChevronRight
                  aria-hidden
                  className="size-4 shrink-0 text-faint transition-transform group-open:rotate-90"
                />
                <span className="min-w-0 flex-1 font-medium">{description}</span>
                <span className="hidden text-muted tabular-nums sm:block">{formatDate(date)}</span>
                <Amount value={total} className="text-right sm:w-36" />
              </summary>
              <div className="flex flex-col gap-2 px-4 pt-1 pb-4 text-table sm:pl-11">
                <ProposedLines label={description} lines={lines} />
                {entry && <TextLink to={entryHref(entry.id)}>Fiş {entry.number}</TextLink>}
              </div>
            </details>
          </li>
        ))}
      </ol>
    </Card>
  );
}
