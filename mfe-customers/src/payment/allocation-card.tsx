import { openItemsApi, type Reply } from '@ta/contracts';
import { formatMoneyIn, money } from '@ta/domain';
import { Button, Card, isZero, Loaded, Notice, Segmented, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { AllocationTable } from './allocation-table';
import { totalOf, typedAmount, type PaymentValues } from './payment-form';
import { useChoices, type Choices } from './use-choices';

type OpenItems = Reply<typeof openItemsApi.listOpenItems>;

const WAYS = [
  { value: 'oldest', label: 'En eskiden başla' },
  { value: 'chosen', label: 'Belge seç' },
];

/** Shows, as the amount is typed, which open documents it will settle, or lets the user choose them. */
export function AllocationCard(): ReactNode {
  const { control } = useFormContext<PaymentValues>();
  const [id, direction, currency] = useWatch({ control, name: ['partyId', 'direction', 'currency'] });
  const query = useApiQuery(
    openItemsApi.listOpenItems,
    { params: { id }, query: { direction, currency } },
    { enabled: id !== '' },
  );
  const choices = useChoices(query.data?.items ?? []);
  if (!id) return null;

  const { chosen, choose } = choices;
  return (
    <Card
      flush
      title="Açık belgeler"
      description={
        chosen
          ? 'Tutar yalnızca işaretlediğiniz belgelerden düşülür'
          : 'Tutar, vadesi en eski belgeden başlayarak düşülür'
      }
      actions={
        Boolean(chosen ?? query.data?.total) && (
          <Segmented
            label="Dağıtım"
            choices={WAYS}
            value={chosen ? 'chosen' : 'oldest'}
            onChange={(way) => choose(way === 'chosen' ? (chosen ?? []) : null)}
          />
        )
      }
    >
      <Loaded query={query}>{(openItems) => <Allocation {...openItems} choices={choices} />}</Loaded>
    </Card>
  );
}

function Allocation({ items, total, open, choices }: OpenItems & { choices: Choices }): ReactNode {
  const { control, setValue } = useFormContext<PaymentValues>();
  const amount = typedAmount(useWatch({ control, name: 'amount' }));
  const currency = useWatch({ control, name: 'currency' });
  const formatMoney = (value: string): string => formatMoneyIn(currency, value);
  const inCurrency = currency === 'TRY' && items.find(({ foreign }) => foreign)?.foreign;
  const { chosen, choose } = choices;
  const excess = amount - (chosen ? totalOf(chosen) : money.parse(open));

  function settleAll(): void {
    choose(null);
    setValue('amount', open, { shouldValidate: true });
  }

  return (
    <>
      {items.length === 0 ? (
        <p className="p-4 text-sm text-muted">
          Bu carinin bu işlemle kapanacak açık {currency !== 'TRY' && currency} belgesi yok.
        </p>
      ) : (
        <div tabIndex={0} className="max-h-80 overflow-y-auto -outline-offset-2">
          <AllocationTable items={items} amount={amount} currency={currency} choices={choices} />
        </div>
      )}
      {!isZero(open) && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-2 text-xs text-muted">
          {total > items.length
            ? `${total} belgenin vadesi en eski ${items.length} tanesi gösteriliyor`
            : `${total} açık belge`}
          <Button size="sm" onClick={settleAll}>
            Tümünü kapat: {formatMoney(open)}
          </Button>
        </div>
      )}
      {inCurrency && (
        <Notice tone="info" className="m-3">
          Dövizli belgeler lirayla, düzenlendikleri kurdan kapanır. Kur farkının hesaplanması için para
          birimini {inCurrency.currency} seçin; para yine TL hesabınıza işlenebilir.
        </Notice>
      )}
      {excess > 0n && (
        <Notice tone="info" className="m-3">
          Artan {formatMoney(money.format(excess))} carinin bakiyesine işlenir ve sonraki belgelerle kapanır.
        </Notice>
      )}
      {chosen && excess < 0n && (
        <Notice tone="warn" className="m-3">
          Belgelere dağıtılan toplam, tutarı {formatMoney(money.format(-excess))} aşıyor.
        </Notice>
      )}
    </>
  );
}
