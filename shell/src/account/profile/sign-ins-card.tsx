import { accountApi, type Security } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, Button, Card, useCommand, useMe, useToast } from '@ta/ui';
import { Monitor, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { SettingRow } from './setting-row';

export function SignInsCard({ signIns }: Pick<Security, 'signIns'>): ReactNode {
  const { timezone } = useMe().company.settings;
  const toast = useToast();
  const endOne = useCommand(accountApi.endSignIn, () => toast('Oturum kapatıldı', 'good'));
  const endOthers = useCommand(accountApi.endOtherSignIns, () => toast('Diğer oturumlar kapatıldı', 'good'));

  return (
    <Card
      flush
      title="Açık oturumlar"
      actions={
        signIns.length > 1 && (
          <Button size="sm" busy={endOthers.isPending} onClick={() => endOthers.mutate({})}>
            Diğerlerini kapat
          </Button>
        )
      }
    >
      <ul className="divide-y">
        {signIns.map(({ id, device, isMobile, ip, isCurrent, createdAt, lastSeenAt }) => (
          <SettingRow
            key={id}
            icon={isMobile ? Smartphone : Monitor}
            title={device}
            badge={isCurrent && <Badge tone="accent">Bu cihaz</Badge>}
            description={[
              ip,
              `Giriş: ${formatMoment(createdAt, timezone)}`,
              ...(isCurrent ? [] : [`Son kullanım: ${formatMoment(lastSeenAt, timezone)}`]),
            ].join(' · ')}
          >
            {!isCurrent && (
              <Button
                size="sm"
                variant="ghost"
                busy={endOne.isPending && endOne.variables.params.id === id}
                onClick={() => endOne.mutate({ params: { id } })}
              >
                Oturumu kapat
              </Button>
            )}
          </SettingRow>
        ))}
      </ul>
    </Card>
  );
}
