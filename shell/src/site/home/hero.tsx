import { cx } from '@ta/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIGURES, TRIAL } from '../content';
import { useTranslate } from '../language';
import { Figures } from '../parts/claims';
import { SampleMark } from '../parts/marks';
import { Screenshot, type Screen } from '../parts/screenshot';
import { COLUMN } from '../parts/section';
import { JournalSlip } from './journal-slip';

interface HeroProps {
  title: string;
  /** The headline's second line, underlined twice like a ledger's total. */
  total: string;
  screen: Screen;
  /** The calls to action. */
  children: ReactNode;
}

export function Hero({ title, total, screen, children }: HeroProps): ReactNode {
  const t = useTranslate();
  return (
    <section id="home" className="relative isolate scroll-mt-14 pt-14 pb-16 sm:pt-20">
      <div
        aria-hidden
        className="absolute inset-x-0 top-0 -z-10 h-[44rem] bg-[repeating-linear-gradient(transparent_0_39px,var(--line)_39px_40px),radial-gradient(50rem_30rem_at_80%_20%,var(--accent-soft),transparent)] mask-[radial-gradient(60rem_36rem_at_85%_25%,black,transparent)]"
      />
      <div className={cx(COLUMN, 'flex flex-col gap-14')}>
        <div className="flex items-center justify-between gap-10">
          <div className="max-w-2xl">
            <h1 className="text-[2.375rem]/[1.12] font-semibold tracking-[-0.035em] sm:text-6xl/[1.08]">
              {title}{' '}
              <span className="block text-accent underline decoration-double decoration-2 underline-offset-[0.22em] [text-decoration-skip-ink:none]">
                {total}
              </span>
            </h1>
            <p className="mt-8 max-w-xl text-lg/8 text-pretty text-muted">
              {t(
                'Satış, alış, stok, cari ve muhasebe tek yerde. Bir kez yazarsınız; stok düşer, bakiye güncellenir, yevmiye fişi oluşur.',
                'Sales, purchases, stock, accounts and books in one place. Type it once: stock goes down, the balance moves and the journal entry is posted.',
              )}
            </p>
            <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow">{children}</div>
            <p className="mt-4 flex flex-wrap items-center gap-2 text-muted">
              <Check aria-hidden className="size-4 text-accent" />
              {t(...TRIAL)}
              <SampleMark of="plans" />
            </p>
          </div>
          <JournalSlip />
        </div>
        <Screenshot screen={screen} isFirst />
        <Figures claims={FIGURES} group="figures" />
      </div>
    </section>
  );
}
