import type { ReactNode } from 'react';
import { formatCount, type PlotProps } from './series';

/** A chart's figures for screen readers, which cannot see its shape. */
export function ValuesTable({ label, categories, series, formatValue = formatCount }: PlotProps): ReactNode {
  return (
    <div className="sr-only">
      <table aria-label={`${label} değerleri`}>
        <thead>
          <tr>
            <td />
            {series.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {categories.map((category, row) => (
            <tr key={row}>
              <th scope="row">{category}</th>
              {series.map(({ name, values }) => (
                <td key={name}>{values[row] === undefined ? '' : formatValue(values[row])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
