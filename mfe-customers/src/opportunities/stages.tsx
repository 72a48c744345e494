import { opportunitiesApi, STAGE_NAMES, StageMove, type Opportunity, type Stage } from '@ta/contracts';
import {
  Badge,
  Dialog,
  Form,
  FormActions,
  TextField,
  useApi,
  useApiForm,
  useCommandQueue,
  useToast,
  type Tone,
} from '@ta/ui';
import { useId, useState, type ReactNode } from 'react';

export const STAGE_TONES: Record<Stage, Tone> = {
  new: 'neutral',
  contacted: 'info',
  quoted: 'accent',
  negotiating: 'warn',
  won: 'good',
  lost: 'bad',
};

const USUAL_REASONS = [
  'Fiyat yüksek bulundu',
  'Rakip tercih edildi',
  'Vadede anlaşılamadı',
  'İhtiyaç ertelendi',
  'Ulaşılamadı',
];

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return <Badge tone={STAGE_TONES[stage]}>{STAGE_NAMES[stage]}</Badge>;
}

interface StageMover {
  move: (opportunity: Opportunity, stage: Stage) => void;
  /** Render it: it asks why an opportunity was lost. */
  dialog: ReactNode;
}

export function useStageMover(): StageMover {
  const toast = useToast();
  const [losing, setLosing] = useState<Opportunity | null>(null);
  function announce(moved: Opportunity): void {
    if (moved.stage === 'lost') setLosing(null);
    toast(`${moved.title}: ${STAGE_NAMES[moved.stage]}`);
  }
  const enqueue = useCommandQueue(opportunitiesApi.moveOpportunity, announce);

  return {
    move(opportunity, stage) {
      if (stage === 'lost') setLosing(opportunity);
      else enqueue(`${opportunity.id} ${stage}`, () => ({ params: { id: opportunity.id }, body: { stage } }));
    },
    dialog: losing && <LostDialog opportunity={losing} onSaved={announce} onClose={() => setLosing(null)} />,
  };
}

interface LostProps {
  opportunity: Opportunity;
  onSaved: (lost: Opportunity) => void;
  onClose: () => void;
}

function LostDialog({ opportunity: { id, title, name }, onSaved, onClose }: LostProps): ReactNode {
  const api = useApi();
  const listId = useId();
  const form = useApiForm({
    schema: StageMove,
    defaultValues: { stage: 'lost', lostReason: '' },
    save: (body, options) => api(opportunitiesApi.moveOpportunity, { params: { id }, body }, options),
    onSaved,
    warnOnLeave: false,
  });
  return (
    <Dialog title="Fırsat neden kaybedildi?" onClose={onClose}>
      <Form form={form} enter="submit">
        <TextField name="lostReason" label="Neden" list={listId} hint={`${name} · ${title}`} />
        <datalist id={listId}>
          {USUAL_REASONS.map((reason) => (
            <option key={reason} value={reason} />
          ))}
        </datalist>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
