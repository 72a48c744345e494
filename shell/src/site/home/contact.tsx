import { Plus } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { FAQ } from '../content';
import { useTranslate } from '../language';
import { SampleMark } from '../parts/marks';
import { Section } from '../parts/section';
import { CardWhenNear } from '../parts/when-near';

const ContactForm = lazy(async () => ({ default: (await import('../forms/contact-form')).ContactForm }));

export function Contact(): ReactNode {
  const t = useTranslate();
  return (
    <Section
      id="contact"
      label={t('İletişim', 'Contact')}
      title={t('Sorunuz mu var?', 'Have a question?')}
      aside={<Questions />}
    >
      <CardWhenNear className="min-h-[31rem]">
        <ContactForm />
      </CardWhenNear>
    </Section>
  );
}

function Questions(): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState<number | null>(null);
  return (
    <div className="mt-6">
      <SampleMark of="faq" />
      {FAQ.map(({ question, answer }, index) => (
        <div key={question[0]} className="border-b">
          <h3>
            <button
              type="button"
              aria-expanded={index === open}
              aria-controls={`answer-${index}`}
              onClick={() => setOpen(index === open ? null : index)}
              className="group flex w-full items-center justify-between gap-4 py-4 text-left text-base font-medium"
            >
              {t(...question)}
              <Plus
                aria-hidden
                className="size-4 shrink-0 text-accent transition-transform group-aria-expanded:rotate-45"
              />
            </button>
          </h3>
          <p id={`answer-${index}`} hidden={index !== open} className="pr-8 pb-4 leading-6 text-muted">
            {t(...answer)}
          </p>
        </div>
      ))}
    </div>
  );
}
