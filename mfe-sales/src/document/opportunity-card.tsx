import { opportunitiesApi, STAGE_NAMES } from '@ta/contracts';
import { Badge, Card, TextLink, useApiQuery, useCan } from '@ta/ui';
import type { ReactNode } from 'react';

/** The opportunity that a quote was written for. Most quotes have none, and then nothing shows. */
export function OpportunityCard({ quoteId }: { quoteId: string }): ReactNode {
  const enabled = useCan()(opportunitiesApi.listOpportunities);
  const opportunity = useApiQuery(opportunitiesApi.listOpportunities, { query: { quoteId } }, { enabled })
    .data?.items[0];
  if (!opportunity) return null;
  return (
    <Card title="Bağlı fırsat">
      <div className="flex items-center justify-between gap-2 text-table">
        <TextLink className="min-w-0 break-words" to={`/modules/customers/opportunities/${opportunity.id}`}>
          {opportunity.title}
        </TextLink>
        <Badge>{STAGE_NAMES[opportunity.stage]}</Badge>
      </div>
    </Card>
  );
}
