import { MATCH_REASON_NAMES, type BankDecision, type BankLine, type BankSuggestion } from '@ta/contracts';
import { formatDate, type CurrencyCode } from '@ta/domain';
import { Amount, Badge, cx } from '@ta/ui';
import type { ReactNode } from 'react';
import { DocumentLink } from '../links';

export const isIncoming = ({ amount }: BankLine): boolean => !amount.startsWith('-');

export function nameOfKind(kind: BankDecision['kind'], line: BankLine): string {
  const names: Record<BankDecision['kind'], string> = {
    booked: 'Defterde var',
    party: isIncoming(line) ? 'Tahsilat' : 'Ödeme',
    cheque: isIncoming(line) ? 'Çek/senet tahsili' : 'Çek/senet ödemesi',
    transfer: 'Virman',
    expense: 'Masraf',
    account: 'Diğer hesap',
    ignore: 'Yok sayıldı',
  };
  return names[kind];
}

/** The bank's side of a line. */
export function LineFacts({ line, currency }: { line: BankLine; currency: CurrencyCode }): ReactNode {
  return (
    <div className="flex min-w-0 items-start justify-between gap-4">
      <div className="min-w-0">
        <p className="line-clamp-2 break-words" title={line.description}>
          {line.description || 'Açıklama yok'}
        </p>
        <p className="truncate text-xs text-muted tabular-nums">
          {[formatDate(line.date), line.reference].filter(Boolean).join(' · ')}
        </p>
      </div>
      <Amount
        currency={currency}
        value={line.amount}
        className={cx('font-semibold', isIncoming(line) && 'text-good')}
      />
    </div>
  );
}

function Suggested({ line, suggestion }: { line: BankLine; suggestion: BankSuggestion }): ReactNode {
  const { decision, title, detail, reasons, isSure } = suggestion;
  return (
    <>
      <p className="break-words">
        <span className="text-muted">{nameOfKind(decision.kind, line)}: </span>
        <span className="font-medium">{title}</span>
      </p>
      <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <Badge tone={isSure ? 'good' : 'warn'}>{isSure ? 'Güçlü öneri' : 'Olası'}</Badge>
        <span>{reasons.map((reason) => MATCH_REASON_NAMES[reason]).join(' · ')}</span>
        {detail && <span className="text-faint tabular-nums">{detail}</span>}
      </p>
    </>
  );
}

/** The books' side: what the line is, or probably is. */
export function LineMatch({ line }: { line: BankLine }): ReactNode {
  if (line.suggestion) return <Suggested line={line} suggestion={line.suggestion} />;
  if (line.state !== 'matched')
    return (
      <p className="text-muted">{line.state === 'open' ? 'Öneri yok' : 'Yok sayıldı; deftere işlenmedi'}</p>
    );
  return (
    <>
      {line.booked.map(({ id, source, description }) => (
        <p key={id} className="line-clamp-2 break-words">
          <DocumentLink source={source} /> {description}
        </p>
      ))}
      <p className="text-xs text-muted">
        {line.isEntered ? 'Ekstreden kaydedildi' : 'Defterdeki kayıtla eşleşti'}
      </p>
    </>
  );
}
