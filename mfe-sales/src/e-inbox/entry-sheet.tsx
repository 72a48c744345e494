import type { InboxDetail, InboxLine, InvoiceSums } from '@ta/contracts';
import { formatDate, formatNumber, formatPercent } from '@ta/domain';
import { Card, cx, isZero, SelectBox } from '@ta/ui';
import type { ReactNode } from 'react';
import { Identity } from '../document/document-sheet';
import { ACCOUNT_OPTIONS, LineMatch } from './line-match';
import { useChoose } from './use-choose';
import { StatedAmount, unitNameOf } from './words';

const SUMS: [keyof InvoiceSums, string][] = [
  ['net', 'Matrah'],
  ['vat', 'KDV'],
  ['withheld', 'KDV tevkifatı'],
  ['payable', 'Ödenecek tutar'],
];

/** The invoice as its XML states it, drawn by us and never by the stylesheet in the file. */
export function EntrySheet({ entry, isOpen }: { entry: InboxDetail; isOpen: boolean }): ReactNode {
  const { lines, notes, currency } = entry;
  return (
    <Card flush>
      <div className="grid items-start gap-5 border-b p-4 sm:grid-cols-2">
        <Identity label="Düzenleyen" identity={entry.seller} />
        <Identity label="Alıcı" identity={entry.buyer} />
      </div>
      {isOpen && entry.direction === 'purchase' && <RestAsExpense entry={entry} />}
      <ol aria-label="Fatura satırları" className="divide-y">
        {lines.map((line, index) => (
          <li
            key={index}
            className={cx(
              'grid gap-x-6 gap-y-2 px-4 py-3 text-table',
              isOpen && 'md:grid-cols-[minmax(0,1fr)_21rem]',
            )}
          >
            <StatedLine line={line} currency={currency} />
            {isOpen && <LineMatch entry={entry} line={line} index={index} />}
          </li>
        ))}
      </ol>
      <div className="grid gap-x-8 gap-y-4 border-t p-4 sm:grid-cols-[minmax(0,1fr)_auto]">
        {notes.length > 0 && (
          <p className="text-table break-words whitespace-pre-line text-muted">{notes.join('\n')}</p>
        )}
        <Totals entry={entry} />
      </div>
    </Card>
  );
}

function RestAsExpense({ entry: { id, lines } }: { entry: InboxDetail }): ReactNode {
  const choose = useChoose(id);
  const rest = lines.flatMap(({ match }, line) => (match ? [] : line));
  if (rest.length < 2) return null;
  return (
    <div className="grid items-center gap-x-6 gap-y-2 border-b px-4 py-2.5 text-table text-muted md:grid-cols-[minmax(0,1fr)_21rem]">
      {formatNumber(String(rest.length))} satırın karşılığı seçilmedi.
      <SelectBox
        dense
        aria-label="Kalan satırların gider hesabı"
        value=""
        choices={[
          { value: '', label: 'Hepsini bir gider hesabına yaz…' },
          ...ACCOUNT_OPTIONS.map(({ code, name }) => ({ value: code, label: `${code} · ${name}` })),
        ]}
        onChange={({ target }) => choose({ lines: rest.map((line) => ({ line, account: target.value })) })}
      />
    </div>
  );
}

function StatedLine({ line, currency }: { line: InboxLine; currency: string }): ReactNode {
  const { discount, withholdingCode, exemptionCode } = line;
  const remarks = [
    line.isAdded
      ? 'Satırların dışındaki tutar'
      : `${formatNumber(line.quantity)} ${unitNameOf(line.unit)} × ${formatNumber(line.unitPrice)}`,
    !isZero(discount) &&
      `${discount.startsWith('-') ? 'artırım' : 'iskonto'} ${formatNumber(discount.replace('-', ''))}`,
    `KDV ${formatPercent(line.vatRate)}`,
    withholdingCode && `tevkifat ${withholdingCode}`,
    exemptionCode && `istisna ${exemptionCode}`,
  ];
  return (
    <div className="flex min-w-0 justify-between gap-4">
      <div className="min-w-0 break-words">
        <span className="font-medium">{line.name}</span>{' '}
        <span className="text-xs text-faint">{line.code}</span>
        <div className="text-xs text-muted">{remarks.filter(Boolean).join(' · ')}</div>
      </div>
      <StatedAmount value={line.amount} currency={currency} />
    </div>
  );
}

function Totals({
  entry: { totals, ourTotals, otherTaxes, holds, currency },
}: {
  entry: InboxDetail;
}): ReactNode {
  const differs = holds.some(({ code }) => code === 'totals');
  const sums = SUMS.filter(
    ([key]) => key !== 'withheld' || !isZero(totals[key]) || !isZero(ourTotals[key]),
  ).map(([key, name]) => ({ name, amount: totals[key], ours: ourTotals[key] }));
  const rows = sums.toSpliced(1, 0, ...otherTaxes.map((tax) => ({ ...tax, ours: '' })));
  return (
    <table
      aria-label="Fatura toplamları"
      className="self-start text-right text-table sm:col-start-2 sm:min-w-72"
    >
      {differs && (
        <thead className="text-xs text-faint">
          <tr>
            <td />
            <th className="font-normal">Faturada</th>
            <th className="font-normal">Hesabımızda</th>
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ name, amount, ours }, index) => (
          <tr key={index} className="*:py-1 last:border-t last:font-semibold [&:last-child>:is(th,td)]:pt-2">
            <th scope="row" className="text-left [font-weight:inherit] text-muted">
              {name}
            </th>
            <td className="pl-4">
              <StatedAmount value={amount} currency={currency} />
            </td>
            {differs && (
              <td className={cx('pl-4', ours !== amount && 'text-warn')}>
                {ours ? <StatedAmount value={ours} currency={currency} /> : 'Matrahta'}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PROFILE_NAMES = new Map([
  ['TEMELFATURA', 'Temel fatura'],
  ['TICARIFATURA', 'Ticari fatura'],
  ['EARSIVFATURA', 'e-Arşiv fatura'],
  ['IHRACAT', 'İhracat faturası'],
]);

export function factsOf({
  date,
  dueDate,
  profile,
  exchangeRate,
  currency,
  ettn,
  fileName,
}: InboxDetail): [string, ReactNode][] {
  const rate: [string, string][] = exchangeRate
    ? [['Kur', `1 ${currency} = ₺${formatNumber(exchangeRate)}`]]
    : [];
  return [
    ['Tarih', formatDate(date)],
    ['Vade', dueDate && formatDate(dueDate)],
    ['Senaryo', PROFILE_NAMES.get(profile ?? '') ?? profile],
    ...rate,
    ['ETTN', ettn],
    ['Dosya', fileName],
  ];
}
