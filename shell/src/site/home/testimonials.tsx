import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { TESTIMONIALS } from '../content';
import { useTranslate } from '../language';
import { SampleMark } from '../parts/marks';
import { Section } from '../parts/section';

export function Testimonials(): ReactNode {
  const t = useTranslate();
  return (
    <Section
      id="testimonials"
      label={t('Yorumlar', 'Testimonials')}
      mark={<SampleMark of="testimonials" />}
      title={t('Gün sonunda ne değişir?', 'What changes at the end of the day?')}
    >
      <div className="grid gap-10 md:grid-cols-3">
        {TESTIMONIALS.map(({ comment, role, sector }) => (
          <figure key={comment[0]} className="flex flex-col gap-5 border-l border-line-strong pl-5">
            <blockquote className="flex-1 text-lg/7">“{t(...comment)}”</blockquote>
            <figcaption className="flex items-center gap-3">
              <UserRound aria-hidden className="size-9 rounded-full bg-accent-soft p-2 text-accent" />
              <span className="text-muted">
                <span className="block font-semibold text-ink">{t(...role)}</span>
                {t(...sector)}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
