import { ENTRY_KIND_NAMES, monthEndApi as api, type MonthEntries, type Proposal } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import { Amount, Badge, Button, Loaded, Notice, TextLink, useCan, useCommand, useToast } from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryHref } from '../links';
import { isPending } from './month-verdict';
import { ProposedLines } from './proposed-lines';
import { StepCard } from './step-card';

interface StepProps {
  month: string;
  isOpen: boolean;
  /** The first open month, if it comes before this one. */
  earlier: string | null;
  entries: UseQueryResult<MonthEntries>;
}

export function EntriesStep({ month, isOpen, earlier, entries }: StepProps): ReactNode {
  const toast = useToast();
  const post = useCommand(api.postMonthEntries, () => toast('Deftere kaydedildi'));
  const mayPost = useCan()(api.postMonthEntries) && isOpen;
  const pending = entries.data?.proposals.filter(isPending);
  const ready = pending?.filter(({ obstacle }) => !obstacle) ?? [];
  const postOf = (proposals: Proposal[]) => () =>
    post.mutate({ params: { month }, body: { kinds: proposals.map(({ kind }) => kind) } });
  const onceLoaded = pending?.length ? 'attention' : 'done';

  return (
    <StepCard
      step={3}
      state={pending ? onceLoaded : 'waiting'}
      title="Ay sonu fişleri"
      description="Ay sonradan değişirse yalnızca farkı önerilir"
      actions={
        mayPost &&
        ready.length > 1 && (
          <Button size="sm" variant="primary" icon={CheckCheck} busy={post.isPending} onClick={postOf(ready)}>
            Hepsini kaydet
          </Button>
        )
      }
    >
      {earlier && ready.length > 0 && (
        <Notice tone="info" className="mx-4 mt-3">
          {formatMonth(earlier)} hâlâ açık. Önceki aylarda kaydedilmeyen tutarlar da bu önerilere eklenir.
        </Notice>
      )}
      <Loaded query={entries}>
        {({ proposals }) => (
          <ul aria-label="Ay sonu fişleri" className="divide-y">
            {proposals.map((proposal) => (
              <ProposalRow key={proposal.kind} proposal={proposal} isOpen={isOpen}>
                {mayPost && ready.includes(proposal) && (
                  <Button
                    size="sm"
                    variant={ready.length > 1 ? 'secondary' : 'primary'}
                    disabled={post.isPending}
                    onClick={postOf([proposal])}
                  >
                    {proposal.posted.length > 0 ? 'Farkı kaydet' : 'Kaydet'}
                  </Button>
                )}
              </ProposalRow>
            ))}
          </ul>
        )}
      </Loaded>
    </StepCard>
  );
}

function ProposalRow({
  proposal,
  isOpen,
  children,
}: {
  proposal: Proposal;
  isOpen: boolean;
  children: ReactNode;
}): ReactNode {
  const { kind, lines, outcome, obstacle, posted } = proposal;
  const title = ENTRY_KIND_NAMES[kind];
  const settled = posted.length > 0 ? <Badge tone="good">Kaydedildi</Badge> : <Badge>Gerekmiyor</Badge>;
  return (
    <li className="flex flex-col gap-2 px-4 py-3 text-table">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h3 className="flex items-center gap-2 text-sm font-medium">
            {title}
            {isPending(proposal) ? (
              <Badge tone="warn">{isOpen ? 'Bekliyor' : 'Kaydedilmedi'}</Badge>
            ) : (
              settled
            )}
          </h3>
          {outcome && <p className="mt-0.5 text-muted">{outcome}</p>}
        </div>
        {children}
      </div>
      {posted.map(({ id, number, total }) => (
        <p key={id} className="flex justify-between gap-3">
          <TextLink to={entryHref(id)}>Fiş {number}</TextLink>
          <Amount value={total} className="text-muted" />
        </p>
      ))}
      {isOpen && obstacle && <Notice tone="warn">{obstacle}</Notice>}
      {isOpen && lines.length > 0 && <ProposedLines label={`${title} önerisi`} lines={lines} />}
    </li>
  );
}
