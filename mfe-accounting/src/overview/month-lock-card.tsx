import { periodsApi as api, type PeriodLock } from '@ta/contracts';
import { formatMonth, monthOf, startOfMonth } from '@ta/domain';
import {
  Button,
  Card,
  ConfirmDialog,
  Loaded,
  SelectBox,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
  useToday,
} from '@ta/ui';
import { Lock, LockOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const MONTHS_OFFERED = 24;

export function MonthLockCard(): ReactNode {
  const mayChange = useCan()(api.closePeriod);
  return (
    <Card
      title="Dönem kilidi"
      description="Kilitli aylara irsaliye, fatura, iade, tahsilat ya da ödeme girilemez"
    >
      <Loaded query={useApiQuery(api.getPeriodLock, {})}>
        {({ lockedThrough }) => (
          <div className="flex flex-col gap-3">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <p role="status" className="text-sm font-medium">
                {lockedThrough ? `${formatMonth(lockedThrough)} ve öncesi kilitli` : 'Kilitli ay yok'}
              </p>
              {mayChange && lockedThrough && <Reopen month={lockedThrough} />}
            </div>
            {mayChange && <Close key={lockedThrough} lockedThrough={lockedThrough} />}
          </div>
        )}
      </Loaded>
    </Card>
  );
}

function Close({ lockedThrough }: PeriodLock): ReactNode {
  const today = useToday();
  const toast = useToast();
  const ended = Array.from({ length: MONTHS_OFFERED }, (_, back) => monthOf(startOfMonth(today, -1 - back)));
  const months = ended.filter((each) => each > (lockedThrough ?? ''));
  const [month, setMonth] = useState(months[0]);
  const [isAsking, setAsking] = useState(false);
  const close = useCommand(api.closePeriod, () => toast('Dönem kilitlendi'));
  if (!month) return null;

  return (
    <div className="flex gap-2">
      <SelectBox
        dense
        aria-label="Kilitlenecek ay"
        className="w-44"
        choices={months.map((value) => ({ value, label: formatMonth(value) }))}
        value={month}
        onChange={({ target }) => setMonth(target.value)}
      />
      <Button size="sm" icon={Lock} onClick={() => setAsking(true)}>
        Kilitle
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`${formatMonth(month)} kilitlensin mi?`}
          confirmLabel="Kilitle"
          busy={close.isPending}
          onConfirm={() => close.mutate({ params: { month } }, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        >
          Bu aya ve öncesine artık kayıt girilemez; o ayların maliyetleri de değişmez. Gerekirse kilidi
          sonradan açabilirsiniz.
        </ConfirmDialog>
      )}
    </div>
  );
}

function Reopen({ month }: { month: string }): ReactNode {
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const reopen = useCommand(api.reopenPeriod, () => toast('Kilit açıldı'));
  return (
    <>
      <Button size="sm" icon={LockOpen} onClick={() => setAsking(true)}>
        {formatMonth(month)} kilidini aç
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={`${formatMonth(month)} kilidi açılsın mı?`}
          confirmLabel="Kilidi aç"
          busy={reopen.isPending}
          onConfirm={() => reopen.mutate({ params: { month } }, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        >
          Bu aya yeniden kayıt girilebilir; beyan ettiğiniz tutarlar değişebilir. Önceki aylar kilitli kalır.
        </ConfirmDialog>
      )}
    </>
  );
}
