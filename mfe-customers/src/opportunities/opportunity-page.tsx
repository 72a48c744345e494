import { documentsApi, opportunitiesApi, STAGE_NAMES, type Opportunity } from '@ta/contracts';
import { formatDate, formatMoment } from '@ta/domain';
import {
  Amount,
  Badge,
  Button,
  Card,
  choicesOf,
  Facts,
  Loaded,
  Notice,
  Page,
  Segmented,
  TextLink,
  useApiQuery,
  useCan,
  useMe,
} from '@ta/ui';
import { Pencil, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { ActivityList } from '../activities/activity-list';
import { FollowUpBadge } from '../activities/follow-up';
import { EmailLink, PhoneLink } from '../parties/contact-links';
import { ConvertDialog } from './convert-dialog';
import { OpportunityDialog } from './opportunity-dialog';
import { PIPELINE_PATH } from './paths';
import { QuotesCard } from './quotes-card';
import { StageBadge, useStageMover } from './stages';

export function OpportunityPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(opportunitiesApi.getOpportunity, { params: { id } })}>
      {(opportunity) => <OpportunityView opportunity={opportunity} />}
    </Loaded>
  );
}

function OpportunityView({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { id, title, stage, partyId, name, lostReason } = opportunity;
  const can = useCan();
  const { move, dialog } = useStageMover();
  const [editing, setEditing] = useState<Opportunity | null>(null);
  const [isConverting, setConverting] = useState(false);
  const mayEdit = can(opportunitiesApi.updateOpportunity);

  return (
    <Page
      title={title}
      badge={
        <>
          <StageBadge stage={stage} />
          {!partyId && <Badge tone="info">Aday</Badge>}
        </>
      }
      description={partyId ? <TextLink to={`/modules/customers/${partyId}`}>{name}</TextLink> : name}
      back={{ to: PIPELINE_PATH, label: 'Fırsatlar' }}
      actions={
        <>
          {mayEdit && (
            <Button icon={Pencil} onClick={() => setEditing(opportunity)}>
              Düzenle
            </Button>
          )}
          {!partyId && can(opportunitiesApi.convertLead) && (
            <Button variant="primary" icon={UserPlus} onClick={() => setConverting(true)}>
              Cariye dönüştür
            </Button>
          )}
        </>
      }
    >
      {mayEdit && (
        <div className="flex">
          <Segmented
            label="Aşama"
            choices={choicesOf(STAGE_NAMES)}
            value={stage}
            onChange={(next) => move(opportunity, next)}
          />
        </div>
      )}
      {lostReason && <Notice tone="warn">Kaybetme nedeni: {lostReason}</Notice>}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <ActivityList subject={{ opportunityId: id }} />
        <div className="flex min-w-0 flex-col gap-4 max-lg:order-first">
          <Details opportunity={opportunity} />
          {can(documentsApi.listDocuments) && <QuotesCard opportunity={opportunity} />}
        </div>
      </div>
      {dialog}
      {editing && <OpportunityDialog editing={editing} onClose={() => setEditing(null)} />}
      {isConverting && <ConvertDialog lead={opportunity} onClose={() => setConverting(false)} />}
    </Page>
  );
}

function Details({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { amount, followUpDate, phone, email, note, createdAt, closedOn } = opportunity;
  const { timezone } = useMe().company.settings;
  return (
    <Card title="Fırsat bilgileri">
      <Facts
        facts={[
          ['Beklenen tutar', <Amount key="amount" value={amount} blankIfZero className="font-medium" />],
          ['Sıradaki adım', followUpDate && <FollowUpBadge date={followUpDate} />],
          ['Telefon', phone && <PhoneLink phone={phone} />],
          ['E-posta', email && <EmailLink email={email} />],
          ['Kayıt', formatMoment(createdAt, timezone)],
          ['Kapanış', closedOn && formatDate(closedOn)],
          ['Not', note],
        ]}
      />
    </Card>
  );
}
