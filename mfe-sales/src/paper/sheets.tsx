import type { Paper, QrDrawing, Receipt } from '@ta/contracts';
import { cx, useMe } from '@ta/ui';
import type { ReactNode } from 'react';

// These stand for paper, so they are black on white in both themes.
const SHEET = 'mx-auto bg-white text-black shadow-float print:shadow-none';
const QUIET = 'text-[#4d5b69]';

function Addressee({ name, lines }: Paper['issuer']): ReactNode {
  return (
    <div className="min-w-0 break-words">
      <p className="text-[1.15em] font-semibold">{name}</p>
      {lines.map((line) => (
        <p key={line} className={QUIET}>
          {line}
        </p>
      ))}
    </div>
  );
}

function QrCode({ size, path }: QrDrawing): ReactNode {
  return (
    <svg
      role="img"
      aria-label="Karekod"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-[34mm] shrink-0"
    >
      <path stroke="#000" d={path} />
    </svg>
  );
}

function Pairs({ pairs, endsInTotal = false }: { pairs: Paper['facts']; endsInTotal?: boolean }): ReactNode {
  return (
    <dl className="break-inside-avoid">
      {pairs.map(([label, value]) => (
        <div
          key={label}
          className={cx(
            'flex justify-between gap-3 py-px',
            endsInTotal &&
              'last:mt-1 last:border-t last:border-black/40 last:pt-1 last:text-[1.2em] last:font-semibold',
          )}
        >
          <dt>{label}</dt>
          <dd className="text-right whitespace-pre-line tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Notes({ notes, footnote }: Paper): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 wrap-anywhere whitespace-pre-line">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {footnote && <p className={cx(QUIET, 'text-[0.9em]')}>{footnote}</p>}
    </div>
  );
}

export function A4Sheet({ paper }: Receipt): ReactNode {
  const { logoURL } = useMe().company;
  const cell = (index: number): string =>
    cx(
      'px-1.5 py-1',
      paper.columns[index]?.numeric
        ? 'text-right whitespace-nowrap tabular-nums'
        : 'w-full text-left wrap-anywhere',
    );
  return (
    <article
      className={cx(
        SHEET,
        'flex min-h-[297mm] w-[210mm] flex-col gap-5 p-[14mm] text-[8.5pt] leading-snug print:min-h-0 print:w-auto print:p-0',
      )}
    >
      <div className="flex justify-between gap-8 border-b border-black/15 pb-4">
        <div className="min-w-0">
          {logoURL && <img src={logoURL} alt="" className="mb-2 max-h-[16mm] max-w-[53mm]" />}
          <Addressee {...paper.issuer} />
        </div>
        <div className="ml-auto shrink-0 text-right">
          <h2 className="text-[16pt] font-semibold">{paper.title}</h2>
          <p className={cx(QUIET, 'text-[10pt]')}>{paper.reference}</p>
          {paper.stamp && <p className="text-[10pt] font-semibold text-[#bb2430]">{paper.stamp}</p>}
        </div>
        {paper.qr && <QrCode {...paper.qr} />}
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_78mm] gap-8">
        <div>
          <p className={QUIET}>{paper.recipient.label}</p>
          <Addressee {...paper.recipient} />
        </div>
        <Pairs pairs={paper.facts} />
      </div>
      <table>
        <thead>
          <tr className="border-b border-black/40">
            {paper.columns.map(({ header }, index) => (
              <th key={header} scope="col" className={cx(cell(index), 'font-semibold')}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {paper.rows.map((row, line) => (
            <tr key={line} className="break-inside-avoid border-b border-black/15 align-top">
              {row.map((text, index) => (
                <td key={index} className={cell(index)}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="w-[72mm] self-end pr-1.5">
        <Pairs endsInTotal pairs={paper.totals} />
      </div>
      <Notes {...paper} />
    </article>
  );
}

/** An 80 mm roll prints about 72 mm of its width. */
export function RollSheet({ paper, slip }: Receipt): ReactNode {
  return (
    <article
      className={cx(
        SHEET,
        'w-[80mm] p-[4mm] text-[8pt] leading-snug *:border-dashed *:border-black *:py-2 *:not-last:border-b',
      )}
    >
      <div className="text-center">
        <Addressee {...paper.issuer} />
      </div>
      <div>
        <h2 className="text-center text-[10pt] font-semibold">{paper.title}</h2>
        <p className="mb-1 text-center">{[paper.reference, paper.stamp].filter(Boolean).join(' · ')}</p>
        <Pairs pairs={paper.facts} />
      </div>
      <Addressee {...paper.recipient} />
      <ul className="flex flex-col gap-1.5">
        {slip.map(({ name, detail, amount }, index) => (
          <li key={index} className="break-inside-avoid">
            <p className="font-medium wrap-anywhere">{name}</p>
            <p className="flex justify-between gap-2">
              <span>{detail}</span>
              <span className="tabular-nums">{amount}</span>
            </p>
          </li>
        ))}
      </ul>
      <Pairs endsInTotal pairs={paper.totals} />
      <Notes {...paper} />
    </article>
  );
}
