import type { ReactNode } from 'react';
import type { Claim, CONFIRMED } from '../content';
import { useTranslate } from '../language';
import { SampleMark } from './marks';

export function Figures({ claims, group }: { claims: Claim[]; group: keyof typeof CONFIRMED }): ReactNode {
  const t = useTranslate();
  return (
    <div>
      <SampleMark of={group} />
      <ul className="mt-3 grid grid-cols-2 gap-y-6 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
        {claims.map(({ value, label }) => (
          <li key={label[0]} className="border-l border-line-strong pl-4">
            <span className="block text-3xl font-semibold tracking-tight">{t(...value)}</span>
            <span className="text-muted">{t(...label)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
