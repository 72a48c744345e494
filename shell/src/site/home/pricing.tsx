import { Badge, ButtonLink, cx, Segmented } from '@ta/ui';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PLANS, TRIAL, type Plan } from '../content';
import { useLanguage, useTranslate } from '../language';
import { SampleMark } from '../parts/marks';
import { Section } from '../parts/section';

type Period = 'monthly' | 'yearly';

export function Pricing(): ReactNode {
  const t = useTranslate();
  const [period, setPeriod] = useState<Period>('monthly');
  return (
    <Section
      id="pricing"
      label={t('Fiyatlar', 'Pricing')}
      mark={<SampleMark of="plans" />}
      title={t('İşinizin boyuna göre paket', 'A plan the size of your business')}
      lead={`${t(...TRIAL)}.`}
    >
      <Segmented<Period>
        label={t('Ödeme dönemi', 'Billing period')}
        choices={[
          { value: 'monthly', label: t('Aylık', 'Monthly') },
          { value: 'yearly', label: t('Yıllık', 'Yearly') },
        ]}
        value={period}
        onChange={setPeriod}
      />
      <div className="mt-6 grid gap-4 lg:grid-cols-3">
        {PLANS.map((plan) => (
          <PlanCard key={plan.name[0]} plan={plan} period={period} />
        ))}
      </div>
    </Section>
  );
}

function PlanCard({ plan, period }: { plan: Plan; period: Period }): ReactNode {
  const t = useTranslate();
  const language = useLanguage();
  const { name, audience, monthly, yearly, isPopular, includes } = plan;
  const lira = (amount: number): string => `₺${amount.toLocaleString(language)}`;

  function terms(): { price: string; unit?: string; note: string } {
    if (yearly === undefined)
      return {
        price: t('Özel teklif', 'Custom quote'),
        note: t(`Aylık ${lira(monthly)}’dan başlar`, `From ${lira(monthly)} a month`),
      };
    const saving = Math.round((1 - yearly / (monthly * 12)) * 100);
    const note = t(`Yıllık ödemede %${saving} indirim`, `${saving}% off when paid yearly`);
    return period === 'yearly'
      ? { price: lira(yearly), unit: t('/yıl', '/year'), note }
      : { price: lira(monthly), unit: t('/ay', '/month'), note };
  }
  const { price, unit, note } = terms();

  return (
    <article
      aria-label={t(...name)}
      className={cx(
        'flex flex-col rounded-2xl border bg-surface p-7',
        isPopular && 'border-accent shadow-float',
      )}
    >
      <div className="flex items-center justify-between">
        <h3 className="text-lg font-semibold">{t(...name)}</h3>
        {isPopular && <Badge tone="accent">{t('En popüler', 'Most popular')}</Badge>}
      </div>
      <p className="mt-1 text-muted">{t(...audience)}</p>
      <p className="mt-6 text-muted">
        <span className="mr-1 text-4xl font-semibold tracking-tight text-ink">{price}</span>
        {unit}
      </p>
      <p className="mt-2 text-table text-accent">{note}</p>
      <ul className="my-6 flex flex-1 flex-col gap-3 border-t pt-6">
        {includes.map((line) => (
          <li key={line[0]} className="flex gap-2.5">
            <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
            {t(...line)}
          </li>
        ))}
      </ul>
      <ButtonLink size="lg" variant={isPopular ? 'primary' : 'secondary'} to={unit ? '/register' : '#demo'}>
        {unit ? t('Ücretsiz deneyin', 'Try for free') : t('Teklif isteyin', 'Ask for a quote')}
      </ButtonLink>
    </article>
  );
}
