import type { SourceReading } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Notice } from '@ta/ui';
import type { ReactNode } from 'react';

/** How a table was understood, so that a wrong guess is seen before its figures are believed. */
export function Reading({ source, isNamed }: { source: SourceReading; isNamed: boolean }): ReactNode {
  const { name, rows, columns, warnings } = source;
  const unused = columns.filter(({ meaning }) => !meaning).map(({ header }) => header);
  return (
    <div className="flex flex-col gap-2 text-xs break-words text-muted">
      <p>
        {isNamed && <span className="font-medium text-ink">{name} · </span>}
        {rows === null ? 'Tablo içermeyen metin' : `${formatNumber(String(rows))} satır okundu`}
        {unused.length > 0 &&
          ` · Tanınmayan sütunlar: ${unused.slice(0, 8).join(', ')}${unused.length > 8 ? ', …' : ''}`}
      </p>
      {unused.length < columns.length && (
        <ul aria-label="Tanınan sütunlar" className="flex flex-wrap gap-1.5">
          {columns.map(
            ({ header, meaning }, index) =>
              meaning && (
                <li key={index} className="rounded-md border px-1.5 py-0.5">
                  <span className="text-ink">{header}</span>
                  {header.toLocaleLowerCase('tr') !== meaning.toLocaleLowerCase('tr') && ` → ${meaning}`}
                </li>
              ),
          )}
        </ul>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          {warnings.map((warning, index) => (
            <p key={index} className="text-table">
              {warning}
            </p>
          ))}
        </Notice>
      )}
    </div>
  );
}
