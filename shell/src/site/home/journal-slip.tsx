import { Badge } from '@ta/ui';
import type { ReactNode } from 'react';
import { useLanguage, useTranslate, type Words } from '../language';

const LINES: { code: string; name: Words; debit: number; credit: number }[] = [
  { code: '120', name: ['Alıcılar', 'Receivables'], debit: 28_800, credit: 0 },
  { code: '600', name: ['Yurt içi satışlar', 'Sales'], debit: 0, credit: 24_000 },
  { code: '391', name: ['Hesaplanan KDV', 'VAT payable'], debit: 0, credit: 4_800 },
  { code: '621', name: ['Satılan mal maliyeti', 'Cost of sales'], debit: 17_500, credit: 0 },
  { code: '153', name: ['Ticari mallar', 'Goods'], debit: 0, credit: 17_500 },
];
const SIDES = ['debit', 'credit'] as const;

/** What one sale becomes in the books. */
export function JournalSlip(): ReactNode {
  const t = useTranslate();
  const language = useLanguage();
  const amount = (lira: number): string => (lira ? lira.toLocaleString(language) : '');
  return (
    <div className="w-92 shrink-0 rounded-xl border border-line-strong bg-surface p-5 shadow-float max-lg:hidden">
      <p className="flex items-center justify-between font-semibold">
        {t('Bir satışın defterdeki izi', 'One sale, in the books')}
        <Badge tone="good">{t('Denk', 'Balanced')}</Badge>
      </p>
      <table className="mt-3 w-full text-right text-table tabular-nums">
        <thead className="text-xs text-faint *:*:py-2 *:*:font-medium">
          <tr>
            <th className="text-left">{t('Hesap', 'Account')}</th>
            <th>{t('Borç', 'Debit')}</th>
            <th>{t('Alacak', 'Credit')}</th>
          </tr>
        </thead>
        <tbody>
          {LINES.map((line) => (
            <tr key={line.code} className="border-t">
              <td className="py-2 text-left">
                <span className="mr-2 text-accent">{line.code}</span>
                {t(...line.name)}
              </td>
              {SIDES.map((side) => (
                <td key={side}>{amount(line[side])}</td>
              ))}
            </tr>
          ))}
          <tr className="border-t border-line-strong font-semibold">
            <td className="py-2 text-left">{t('Toplam (₺)', 'Total (₺)')}</td>
            {SIDES.map((side) => (
              <td key={side} className="border-b-[3px] border-double border-accent">
                {amount(LINES.reduce((total, line) => total + line[side], 0))}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
