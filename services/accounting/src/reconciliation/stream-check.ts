import { SERVICE_TITLES, type ReconciliationCheck, type StreamState } from '@ta/contracts';
import type { Streams } from './ask-owners';
import { expectNone } from './check';

export function checkStreams(streams: Streams): ReconciliationCheck {
  const problems = [...streams].flatMap(
    ([service, states]) =>
      states?.flatMap(problemOf) ??
      `${SERVICE_TITLES[service]} servisine ya da izlediği bir servise ulaşılamadı`,
  );
  return expectNone('event-streams', problems);
}

function problemOf({ consumer, producer, applied, head, parked }: StreamState): string[] {
  if (!parked && applied >= head) return [];
  const stream = `${SERVICE_TITLES[producer]} → ${SERVICE_TITLES[consumer]}`;
  const waiting = `${head - applied} kayıt bekliyor`;
  return [parked ? `${stream}: ${parked.seq}. kayıt işlenemedi, ${waiting}` : `${stream}: ${waiting}`];
}
