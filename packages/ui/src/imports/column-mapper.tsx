import type { ColumnMapping, ImportFields, SheetLayout } from '@ta/contracts';
import { formatDate, formatNumber, isBusinessDate } from '@ta/domain';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { SelectBox } from '../forms/inputs';

/** How to read a file, where the user overrules what was recognised. */
export interface SheetChoice {
  sheet?: string;
  mapping?: ColumnMapping;
}

/** The choice as the text fields of a `SheetForm`. */
export const sheetFormOf = ({ sheet, mapping }: SheetChoice): { sheet?: string; mapping?: string } => ({
  sheet,
  mapping: mapping && JSON.stringify(mapping),
});

function showSample(kind: string | undefined, value: string): string {
  if (kind === 'date' && isBusinessDate(value)) return formatDate(value);
  return kind === 'number' && /^-?\d+(\.\d+)?$/.test(value) ? formatNumber(value) : value;
}

interface ColumnMapperProps {
  fields: ImportFields;
  /** As the server last read the file. */
  layout: SheetLayout;
  /** What the user has chosen since. */
  value?: SheetChoice;
  onChange: (choice: SheetChoice) => void;
}

/** Lists a file's columns with their first values as they were read, and lets the user say what each one holds. */
export function ColumnMapper({ fields, layout, value, onChange }: ColumnMapperProps): ReactNode {
  const mapping = value?.mapping ?? layout.mapping;
  const keyOf = (header: string): string => Object.keys(mapping).find((key) => mapping[key] === header) ?? '';
  const choices = [
    { value: '', label: 'Aktarılmasın' },
    ...Object.entries(fields).map(([key, { label, required }]) => ({
      value: key,
      label: required ? `${label} (zorunlu)` : label,
    })),
  ];

  function assign(header: string, key: string): void {
    const freed = Object.entries(mapping).map(([each, was]) => [each, was === header ? null : was] as const);
    onChange({
      sheet: layout.sheet ?? undefined,
      mapping: { ...Object.fromEntries(freed), ...(key && { [key]: header }) },
    });
  }

  return (
    <div className="space-y-3">
      {layout.sheets.length > 0 && (
        <label className="flex items-center gap-3 text-sm font-medium">
          Sayfa
          <SelectBox
            dense
            className="w-56"
            choices={layout.sheets.map((name) => ({ value: name, label: name }))}
            value={value?.sheet ?? layout.sheet ?? ''}
            onChange={({ target }) => onChange({ sheet: target.value })}
          />
        </label>
      )}
      <ul aria-label="Dosyadaki sütunlar" className="divide-y rounded-lg border">
        {layout.columns.map(({ header, samples }) => (
          <li key={header} className="flex items-center gap-3 px-3 py-2">
            <div className="min-w-0 flex-1">
              <p className="truncate text-table font-medium">{header}</p>
              <p className="truncate text-xs text-muted">
                {samples.map((sample) => showSample(fields[keyOf(header)]?.kind, sample)).join(' · ') ||
                  'Boş'}
              </p>
            </div>
            <ArrowRight aria-hidden className="hidden size-4 shrink-0 text-faint sm:block" />
            <SelectBox
              dense
              aria-label={`${header} sütunu`}
              className={
                keyOf(header) ? 'w-40 shrink-0 sm:w-56' : 'w-40 shrink-0 sm:w-56 [&_select]:text-muted'
              }
              choices={choices}
              value={keyOf(header)}
              onChange={({ target }) => assign(header, target.value)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
