import type { ReactNode } from 'react';
import { useLanguage, useTranslate } from '../language';
import type { Scenario } from './scenarios';

export function SampleTable({ scenario: { columns, rows } }: { scenario: Scenario }): ReactNode {
  const t = useTranslate();
  const language = useLanguage();
  const largest = Math.max(...rows.flatMap(([, first, second]) => [first, second]));
  return (
    <table className="w-full table-fixed text-table tabular-nums">
      <thead className="text-muted">
        <tr>
          {columns.map((column) => (
            <th key={column[0]} className="pb-2 text-right font-medium first:w-24 first:text-left">
              {t(...column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name[0]} className="border-t">
            <th scope="row" className="py-2 text-left font-medium">
              {t(...name)}
            </th>
            {values.map((value, column) => (
              <td key={column} className="pl-4">
                <span className="flex items-center gap-2">
                  <svg
                    aria-hidden
                    className={`h-2 w-0 flex-1 ${column ? 'fill-accent' : 'fill-line-strong'}`}
                  >
                    <rect width={`${(value / largest) * 100}%`} height="100%" rx="2" />
                  </svg>
                  <span className="w-14 text-right">{value.toLocaleString(language)}</span>
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
