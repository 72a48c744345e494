import { formatDate } from '@ta/domain';
import { Amount, Badge, ButtonLink, Card, useToday } from '@ta/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ReportPage } from '../report-page';
import { AttentionState, FindingIcon } from './attention';
import { useAttention, type Finding } from './use-attention';

const URGENCY_NAMES = { bad: 'Acil', warn: 'Dikkat', info: 'Hatırlatma' };

function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const { tone, title, amount, examples, action, href } = finding;
  return (
    <li className="flex flex-wrap items-start gap-3 p-4">
      <FindingIcon finding={finding} />
      <div className="min-w-0 flex-1 basis-56">
        <div className="flex min-h-9 flex-wrap items-center gap-x-2.5 gap-y-1">
          <h2 className="text-sm font-semibold">{title}</h2>
          {amount && <Amount value={amount} className="text-sm" />}
          <Badge tone={tone}>{URGENCY_NAMES[tone]}</Badge>
        </div>
        <ul className="max-w-lg text-table text-muted">
          {examples.map((example, index) => (
            <li key={index}>
              <Link
                to={example.href}
                className="flex justify-between gap-4 rounded-sm py-1 hover:text-accent"
              >
                <span className="truncate">{example.name}</span>
                <span className="max-w-3/5 shrink-0 truncate tabular-nums">{example.note}</span>
              </Link>
            </li>
          ))}
        </ul>
      </div>
      <ButtonLink to={href} size="sm" className="mt-0.5 ml-12 sm:ml-0">
        {action}
      </ButtonLink>
    </li>
  );
}

export default function ControlCentrePage(): ReactNode {
  const attention = useAttention();
  return (
    <ReportPage
      title="Kontrol merkezi"
      description={`${formatDate(useToday())} · Bugün ilgilenmeniz gerekenler`}
    >
      <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <Card flush>
          <ul className="divide-y">
            {attention.findings.map((finding) => (
              <FindingRow key={finding.subject} finding={finding} />
            ))}
          </ul>
          <AttentionState attention={attention} />
        </Card>
        {attention.clear.length > 0 && (
          <Card title="Sorun bulunmayanlar">
            <ul className="flex flex-col gap-2.5 text-table text-muted">
              {attention.clear.map((subject) => (
                <li key={subject} className="flex items-center gap-2">
                  <Check aria-hidden className="size-4 shrink-0 text-good" />
                  {subject}
                </li>
              ))}
            </ul>
          </Card>
        )}
      </div>
    </ReportPage>
  );
}
