import {
  BOARD_CLOSED_DAYS,
  isClosedStage,
  opportunitiesApi,
  STAGE_NAMES,
  type Opportunity,
  type Pipeline,
  type Stage,
} from '@ta/contracts';
import {
  Amount,
  Badge,
  Board,
  ButtonLink,
  Card,
  EmptyState,
  isZero,
  Loaded,
  Page,
  SearchBox,
  Segmented,
  TextLink,
  useApiQuery,
  useCan,
  useUrlState,
  type BoardColumn,
  type Choice,
} from '@ta/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { FollowUpBadge } from '../activities/follow-up';
import { NewOpportunityButton } from './opportunity-dialog';
import { NO_OPPORTUNITIES, OpportunityList } from './opportunity-list';
import { FOLLOW_UPS_PATH, PIPELINE_PATH, pathOfOpportunity } from './paths';
import { STAGE_TONES, useStageMover } from './stages';

const VIEWS: Choice[] = [
  { value: '', label: 'Pano' },
  { value: 'list', label: 'Liste' },
];

export default function PipelinePage(): ReactNode {
  const [{ view }, updateUrl] = useUrlState();
  const isList = view === 'list';
  return (
    <Page
      title="Fırsatlar"
      description="Adaylar ve olası satışlar, ilk görüşmeden sonuca"
      actions={
        <>
          <Segmented
            label="Görünüm"
            choices={VIEWS}
            value={isList ? 'list' : ''}
            onChange={(next) => updateUrl({ view: next, stage: '', sort: '' })}
          />
          <ButtonLink icon={CalendarClock} to={FOLLOW_UPS_PATH}>
            Takipler
          </ButtonLink>
          <NewOpportunityButton />
        </>
      }
    >
      {isList ? <OpportunityList /> : <PipelineBoard />}
    </Page>
  );
}

function columnOf({
  stage,
  count,
  amount,
  items,
}: Pipeline['stages'][number]): BoardColumn<Stage, Opportunity> {
  return {
    id: stage,
    title: STAGE_NAMES[stage],
    tone: STAGE_TONES[stage],
    count,
    items,
    summary: <Amount value={amount} />,
    footer: (count > items.length || isClosedStage(stage)) && (
      <>
        {count > items.length ? `Son ${items.length} fırsat` : `Son ${BOARD_CLOSED_DAYS} gün`} ·{' '}
        <TextLink className="underline" to={`${PIPELINE_PATH}?view=list&stage=${stage}`}>
          Tümü
        </TextLink>
      </>
    ),
  };
}

function PipelineBoard(): ReactNode {
  const [{ q = '' }, updateUrl] = useUrlState();
  const pipeline = useApiQuery(
    opportunitiesApi.getPipeline,
    { query: { q: q.slice(0, 200) } },
    { keepPrevious: true },
  );
  const { move, dialog } = useStageMover();
  const mayMove = useCan()(opportunitiesApi.moveOpportunity);

  return (
    <>
      <SearchBox
        placeholder="Konu, cari ya da aday"
        value={q}
        onChange={(typed) => updateUrl({ q: typed })}
      />
      <Loaded query={pipeline}>
        {({ stages }) =>
          stages.every(({ count }) => count === 0) ? (
            <Card flush>
              <EmptyState
                {...NO_OPPORTUNITIES}
                {...(q && {
                  title: 'Eşleşen fırsat yok',
                  description: 'Aramayı değiştirin ya da listeye bakın.',
                })}
              />
            </Card>
          ) : (
            <Board
              label="Fırsat panosu"
              columns={stages.map(columnOf)}
              titleOf={({ title }) => title}
              hrefOf={pathOfOpportunity}
              renderCard={(opportunity) => <CardBody opportunity={opportunity} />}
              onMove={mayMove ? move : undefined}
            />
          )
        }
      </Loaded>
      {dialog}
    </>
  );
}

function CardBody({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { name, partyId, amount, followUpDate, lostReason } = opportunity;
  return (
    <>
      <p className="mt-0.5 line-clamp-2 text-xs text-muted">{name}</p>
      <div className="mt-2 flex flex-wrap items-center justify-between gap-1 empty:hidden">
        {!isZero(amount) && <Amount value={amount} className="font-medium" />}
        {!partyId && <Badge tone="info">Aday</Badge>}
      </div>
      {followUpDate && (
        <div className="mt-1.5 flex">
          <FollowUpBadge date={followUpDate} />
        </div>
      )}
      {lostReason && <p className="mt-1.5 line-clamp-2 text-xs text-muted italic">{lostReason}</p>}
    </>
  );
}
