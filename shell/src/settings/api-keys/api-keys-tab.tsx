import { apiKeysApi, GATEWAY_PATHS, type ApiKey } from '@ta/contracts';
import { formatDate, formatMoment } from '@ta/domain';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  ExportableTable,
  EmptyState,
  Loaded,
  useApiQuery,
  useCommand,
  useMe,
  type Column,
} from '@ta/ui';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { summariseGrants } from '../permission-matrix';
import { NewKeyDialog } from './new-key-dialog';

const STATUS_BADGES: Record<ApiKey['status'], ReactNode> = {
  active: <Badge tone="good">Etkin</Badge>,
  expired: <Badge tone="warn">Süresi doldu</Badge>,
  revoked: <Badge>İptal edildi</Badge>,
};

export function ApiKeysTab(): ReactNode {
  const { timezone } = useMe().company.settings;
  const keys = useApiQuery(apiKeysApi.listApiKeys, {});
  const [isAdding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<ApiKey | null>(null);
  const revoke = useCommand(apiKeysApi.revokeApiKey, () => setRevoking(null));

  const columns: Column<ApiKey>[] = [
    {
      header: 'Anahtar',
      grow: true,
      cell: ({ name, ending, scopes }) => (
        <div className="py-1.5">
          <span className="font-medium">{name}</span> <code className="text-xs text-muted">…{ending}</code>
          <div className="truncate text-xs text-muted" title={summariseGrants(scopes)}>
            {summariseGrants(scopes)}
          </div>
        </div>
      ),
    },
    { header: 'Oluşturan', from: 'xl', cell: ({ creatorName }) => creatorName },
    {
      header: 'Son geçerlilik',
      from: 'md',
      cell: ({ expiresOn }) => (expiresOn ? formatDate(expiresOn) : 'Süresiz'),
    },
    {
      header: 'Son kullanım',
      from: 'md',
      cell: ({ lastUsedAt }) => (lastUsedAt ? formatMoment(lastUsedAt, timezone) : 'Kullanılmadı'),
    },
    { header: 'Durum', cell: ({ status }) => STATUS_BADGES[status] },
    {
      header: 'İşlem',
      exported: [],
      cell: (key) =>
        key.status !== 'revoked' && (
          <Button size="sm" onClick={() => setRevoking(key)}>
            İptal et
          </Button>
        ),
    },
  ];

  return (
    <Card
      flush
      title="API anahtarları"
      description={
        <>
          Başka programlar şirketinize bu anahtarlarla bağlanır.{' '}
          <a href={GATEWAY_PATHS.docs} target="_blank" rel="noreferrer" className="text-accent underline">
            API belgeleri
          </a>
        </>
      }
      actions={
        <Button size="sm" variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          Yeni anahtar
        </Button>
      }
    >
      <Loaded query={keys}>
        {({ items }) =>
          items.length > 0 ? (
            <ExportableTable label="API anahtarları" columns={columns} rows={items} />
          ) : (
            <EmptyState
              icon={KeyRound}
              title="Henüz API anahtarı yok"
              description="E-ticaret siteniz gibi her program için, yalnızca gereken yetkilerle ayrı bir anahtar oluşturun."
            />
          )
        }
      </Loaded>
      {isAdding && <NewKeyDialog onClose={() => setAdding(false)} />}
      {revoking && (
        <ConfirmDialog
          danger
          title="Anahtar iptal edilsin mi?"
          confirmLabel="Anahtarı iptal et"
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate({ params: { id: revoking.id } })}
          onClose={() => setRevoking(null)}
        >
          {revoking.name} anahtarını kullanan programların erişimi hemen kesilir. Bu işlem geri alınamaz.
        </ConfirmDialog>
      )}
    </Card>
  );
}
