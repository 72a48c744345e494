import { lazy, type ReactNode } from 'react';
import { DEMO_PROMISE } from '../content';
import { useTranslate } from '../language';
import { SampleMark } from '../parts/marks';
import { Section } from '../parts/section';
import { CardWhenNear } from '../parts/when-near';

const DemoForm = lazy(async () => ({ default: (await import('../forms/demo-form')).DemoForm }));

export function Demo(): ReactNode {
  const t = useTranslate();
  const steps = [
    t('Formu doldurun', 'Fill in the form'),
    t('İşinizi dinleyelim', 'We hear how you work'),
    <>
      {t(...DEMO_PROMISE)} <SampleMark of="plans" />
    </>,
  ];
  return (
    <Section
      id="demo"
      label="Demo"
      title={t('Kendi işiniz üzerinde görün', 'See it on your own business')}
      lead={t(
        'Bir faturanızı birlikte keselim, deftere nasıl işlendiğine birlikte bakalım.',
        'Let’s issue one of your invoices together and follow it into the books.',
      )}
      aside={
        <ol className="mt-6">
          {steps.map((step, index) => (
            <li key={index} className="flex gap-4 border-b py-3.5 font-medium">
              <span className="text-accent tabular-nums">0{index + 1}</span>
              <span>{step}</span>
            </li>
          ))}
        </ol>
      }
    >
      <CardWhenNear className="min-h-[45rem] sm:min-h-[31rem]">
        <DemoForm />
      </CardWhenNear>
    </Section>
  );
}
