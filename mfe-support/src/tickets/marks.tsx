import { TICKET_STATUS_NAMES, type Ticket, type TicketStatus, type TicketTarget } from '@ta/contracts';
import { Badge, type Tone } from '@ta/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { formatMinutes } from './duration';

export const MINUTE_MS = 60_000;

const TONES: Record<TicketStatus, Tone> = {
  open: 'accent',
  working: 'info',
  waiting: 'warn',
  resolved: 'good',
  closed: 'neutral',
};

export function TicketStatusBadge({ status }: { status: TicketStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{TICKET_STATUS_NAMES[status]}</Badge>;
}

/** Time passes without any event, so a running target counts down by itself. */
function Countdown({ dueAt, prefix }: { dueAt: string; prefix: string }): ReactNode {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Date.parse(dueAt) - now;
  const span = formatMinutes(Math.ceil(Math.abs(left) / MINUTE_MS));
  if (left < 0) return <Badge tone="bad">{`${prefix}${span} gecikti`}</Badge>;
  return <Badge tone={left < 60 * MINUTE_MS ? 'warn' : 'neutral'}>{`${prefix}${span} kaldı`}</Badge>;
}

export function TargetBadge({
  target: { state, dueAt },
  prefix = '',
}: {
  target: TicketTarget;
  prefix?: string;
}): ReactNode {
  if (state === 'met') return <Badge tone="good">Süresinde</Badge>;
  if (state === 'missed') return <Badge tone="bad">Süre aşıldı</Badge>;
  if (state === 'paused') return <Badge>Süre durdu</Badge>;
  return <Countdown dueAt={dueAt} prefix={prefix} />;
}

/** The target that matters now: the response until there is one, then the resolution. */
export function NextTarget({ ticket: { response, resolution } }: { ticket: Ticket }): ReactNode {
  return response.doneAt ? (
    <TargetBadge target={resolution} prefix="Çözüm: " />
  ) : (
    <TargetBadge target={response} prefix="Yanıt: " />
  );
}
