import {
  DEFAULT_PLATFORM_SETTINGS,
  demoRequestsApi,
  mailApi,
  platformSettingsApi,
  systemHealthApi,
  tenantsApi,
} from '@ta/contracts';
import { formatCount, useApiQuery, type Tone } from '@ta/ui';
import {
  AtSign,
  CalendarClock,
  CalendarX,
  CirclePause,
  Inbox,
  MailX,
  ServerOff,
  type LucideIcon,
} from 'lucide-react';

export interface Concern {
  text: string;
  icon: LucideIcon;
  tone: Tone;
  to: string;
}

export const ALL_CLEAR = 'İlgi bekleyen bir konu yok.';

/** Other companies' news does not reach the operator's live stream, so the console asks again by itself. */
export const POLLED = { refreshMs: 20_000 };

/** What needs the operator now, most urgent first. */
export function useAttention(): { concerns: Concern[]; isPending: boolean } {
  const health = useApiQuery(systemHealthApi.getSystemHealth, {}, POLLED);
  const mail = useApiQuery(mailApi.getQueue, {}, POLLED);
  const census = useApiQuery(tenantsApi.getCensus, {}, POLLED);
  const demos = useApiQuery(
    demoRequestsApi.listDemoRequests,
    { query: { status: 'pending', limit: 1 } },
    POLLED,
  );
  const settings = useApiQuery(platformSettingsApi.getPlatformSettings, {});
  const queries = [health, mail, census, demos, settings];

  const concerns: Concern[] = [];
  function note(count: number | undefined, what: string, rest: Omit<Concern, 'text'>): void {
    if (count) concerns.push({ text: `${formatCount(count)} ${what}`, ...rest });
  }

  const services = health.data?.services ?? [];
  const fault = { tone: 'bad', to: '/admin/health' } as const;
  const parked = services.reduce((sum, { parkedCount }) => sum + parkedCount, 0);
  note(services.filter(({ isUp }) => !isUp).length, 'servis yanıt vermiyor', { ...fault, icon: ServerOff });
  if (concerns.length === 0 && queries.some(({ isError }) => isError))
    concerns.push({ ...fault, text: 'Sistem durumu alınamadı', icon: ServerOff });
  note(parked, 'kayıt akışı durdu', { ...fault, icon: CirclePause });
  note(mail.data?.counts.failed, 'e-posta gönderilemedi', { ...fault, icon: MailX });
  note(census.data?.trialsExpired, 'şirketin denemesi doldu', {
    tone: 'warn',
    icon: CalendarX,
    to: '/admin/companies?status=expired',
  });
  note(census.data?.trialsEnding, 'şirketin denemesi bitmek üzere', {
    tone: 'warn',
    icon: CalendarClock,
    to: '/admin/companies?status=trial',
  });
  note(demos.data?.total, 'demo talebi yanıt bekliyor', {
    tone: 'info',
    icon: Inbox,
    to: '/admin/demo-requests?status=pending',
  });
  if (settings.data?.supportEmail === DEFAULT_PLATFORM_SETTINGS.supportEmail)
    concerns.push({ text: 'Destek adresi girilmedi', tone: 'info', icon: AtSign, to: '/admin/settings' });

  return { concerns, isPending: queries.some(({ isPending }) => isPending) };
}
