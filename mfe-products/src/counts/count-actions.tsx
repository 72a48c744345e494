import { countsApi, type CountSheet } from '@ta/contracts';
import {
  Amount,
  Button,
  Checkbox,
  ConfirmDialog,
  Facts,
  formatCount,
  Notice,
  useCommand,
  useToast,
} from '@ta/ui';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function CountActions({ count, hasUnsaved }: { count: CountSheet; hasUnsaved: boolean }): ReactNode {
  const toast = useToast();
  const [asking, setAsking] = useState<'post' | 'cancel' | null>(null);
  const [zeroUncounted, setZeroUncounted] = useState(false);
  const close = (): void => setAsking(null);
  const done = (message: string) => (): void => {
    toast(`${count.number} ${message}`);
    close();
  };
  const post = useCommand(countsApi.postCount, done('stoğa işlendi'));
  const cancel = useCommand(countsApi.cancelCount, done('iptal edildi'));
  const params = { id: count.id };
  const uncounted = count.lineCount - count.countedCount;

  return (
    <>
      <Button variant="ghost" onClick={() => setAsking('cancel')}>
        İptal et
      </Button>
      <Button variant="primary" icon={Check} onClick={() => setAsking('post')}>
        Sayımı bitir
      </Button>
      {asking === 'post' && (
        <ConfirmDialog
          title="Farklar stoğa işlensin mi?"
          confirmLabel="Stoğa işle"
          busy={post.isPending}
          disabled={hasUnsaved}
          onConfirm={() => post.mutate({ params, body: { zeroUncounted } })}
          onClose={close}
        >
          <div className="flex flex-col gap-4 text-ink">
            {hasUnsaved && (
              <Notice tone="warn">
                Kaydedilmemiş giriş var. Hatalı satırları düzeltin, sayılmayan okutmaları kapatın.
              </Notice>
            )}
            <Facts
              facts={[
                ['Farklı çıkan', `${formatCount(count.differingCount)} ürün`],
                ['Sayım fazlası', <Amount key="surplus" value={count.surplus} />],
                ['Sayım eksiği', <Amount key="shortage" value={count.shortage} />],
              ]}
            />
            {uncounted > 0 && (
              <div>
                <Checkbox
                  label={`Sayılmayan ${formatCount(uncounted)} ürünün stoğunu sıfırla`}
                  checked={zeroUncounted}
                  onChange={({ target }) => setZeroUncounted(target.checked)}
                />
                <p className="text-xs text-muted">
                  {zeroUncounted
                    ? 'Bu depodaki stoklarının tamamı yukarıdaki eksiğe eklenir.'
                    : 'İşaretlemezseniz stokları değişmez.'}
                </p>
              </div>
            )}
            <p className="text-muted">Farklar muhasebeye de işlenir; sayım sonradan değiştirilemez.</p>
          </div>
        </ConfirmDialog>
      )}
      {asking === 'cancel' && (
        <ConfirmDialog
          danger
          title="Sayım iptal edilsin mi?"
          confirmLabel="Sayımı iptal et"
          busy={cancel.isPending}
          onConfirm={() => cancel.mutate({ params })}
          onClose={close}
        >
          Girdiğiniz miktarlar stoğa işlenmez ve bu sayıma devam edilemez.
        </ConfirmDialog>
      )}
    </>
  );
}
