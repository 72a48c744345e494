import { balancesApi, partyUpkeepApi, type Party } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import {
  Button,
  ConfirmDialog,
  IconButton,
  isZero,
  Notice,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
} from '@ta/ui';
import { Archive, ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function ArchiveButton({ party: { id, name } }: { party: Party }): ReactNode {
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const balance = useApiQuery(balancesApi.getPartyBalance, { params: { id } }).data?.balance ?? '0';
  const archive = useCommand(partyUpkeepApi.archiveParty, () => {
    setAsking(false);
    toast(`${name} arşivlendi`);
  });

  return (
    <>
      <IconButton icon={Archive} label="Arşivle" onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title="Cari arşivlensin mi?"
          confirmLabel="Arşivle"
          busy={archive.isPending}
          onConfirm={() => archive.mutate({ params: { id } })}
          onClose={() => setAsking(false)}
        >
          {name}, cari listesinde ve seçim kutularında görünmez. Belgeleri ve ekstresi kalır; istediğiniz
          zaman arşivden çıkarabilirsiniz.
          {!isZero(balance) && (
            <Notice tone="warn" className="mt-3">
              {formatMoney(balance.replace('-', ''))} bakiyesi var; bu tutar raporlarda görünmeye devam eder.
            </Notice>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

export function ArchivedNotice({ party: { id, name } }: { party: Party }): ReactNode {
  const toast = useToast();
  const restore = useCommand(partyUpkeepApi.restoreParty, () => toast(`${name} arşivden çıkarıldı`));
  const action = useCan()(partyUpkeepApi.restoreParty) && (
    <Button
      size="sm"
      icon={ArchiveRestore}
      busy={restore.isPending}
      onClick={() => restore.mutate({ params: { id } })}
    >
      Arşivden çıkar
    </Button>
  );
  return (
    <Notice tone="info" className="items-center" action={action}>
      Bu cari arşivde; listede ve seçim kutularında görünmüyor.
    </Notice>
  );
}
