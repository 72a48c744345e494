import {
  FREIGHT_ACCOUNT,
  FREIGHT_NAME,
  itemsApi,
  Unit,
  type InboxDetail,
  type InboxLine,
  type InboxMatch,
} from '@ta/contracts';
import { CURRENT_VAT_RATES, EXPENSE_ACCOUNTS, matchesSearch, UNIT_NAMES } from '@ta/domain';
import { QuickItem } from '@ta/module-kit';
import { Combobox, queryKeyOf, useApi, useCan } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { SavedNumber } from './saved-number';
import { useChoose } from './use-choose';
import { unitNameOf } from './words';

interface Option {
  id: string;
  name: string;
  code: string;
  isAccount?: boolean;
}

export const ACCOUNT_OPTIONS: Option[] = [
  ...EXPENSE_ACCOUNTS,
  { code: FREIGHT_ACCOUNT, name: FREIGHT_NAME },
].map((account) => ({ ...account, id: account.code, isAccount: true }));

const FOUND_BY: Record<InboxMatch['by'], string> = {
  choice: 'Sonraki faturalarda da hatırlanır',
  code: 'Stok kodundan eşleşti',
  barcode: 'Barkodundan eşleşti',
  name: 'Adından eşleşti',
};

/** Picks what a line is here: a product, or on a purchase an expense account. */
export function LineMatch({
  entry,
  line,
  index,
}: {
  entry: InboxDetail;
  line: InboxLine;
  index: number;
}): ReactNode {
  const { match } = line;
  const product = match?.product;
  const api = useApi();
  const choose = useChoose(entry.id);
  const mayAdd = useCan()(itemsApi.createItem);
  const [adding, setAdding] = useState<{ typed: string; pick: (option: Option) => void } | null>(null);
  const accounts = entry.direction === 'purchase' ? ACCOUNT_OPTIONS : [];
  const account = accounts.find(({ id }) => id === match?.account);

  async function search(q: string, signal: AbortSignal): Promise<Option[]> {
    const { items } = await api(itemsApi.listItems, { query: { q, limit: 6 } }, { signal });
    return [...items, ...accounts.filter(({ code, name }) => matchesSearch(`${code} ${name} gider`, q))];
  }

  return (
    <div className="flex min-w-0 flex-col gap-1">
      <Combobox<Option>
        dense
        aria-label={`${index + 1}. satırın karşılığı`}
        placeholder={accounts.length > 0 ? 'Ürün ya da gider hesabı seçin' : 'Ürün seçin'}
        className="truncate"
        text={product?.name ?? (account ? `${account.code} · ${account.name}` : '')}
        searchKey={queryKeyOf(itemsApi.listItems, ['e-inbox', entry.direction])}
        search={search}
        renderOption={({ name, code, isAccount }) => (
          <>
            <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
            <span className="shrink-0 text-xs text-faint">{isAccount ? `Hesap ${code}` : code}</span>
          </>
        )}
        create={
          mayAdd ? { label: 'Yeni ürün', onCreate: (typed, pick) => setAdding({ typed, pick }) } : undefined
        }
        onPick={(option) =>
          choose({
            lines: [{ line: index, [option?.isAccount ? 'account' : 'productId']: option?.id ?? null }],
          })
        }
      />
      {match && (
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 text-xs text-muted">
          {product && (
            <label className="flex items-center gap-1.5 whitespace-nowrap">
              1 {unitNameOf(line.unit)} =
              <SavedNumber
                key={`${product.id} ${match.unitFactor ?? ''}`}
                aria-label={`${index + 1}. satırın birim çarpanı`}
                aria-invalid={!match.unitFactor}
                className="w-16"
                value={match.unitFactor ?? ''}
                onSave={(unitFactor) =>
                  choose({ lines: [{ line: index, productId: product.id, unitFactor }] })
                }
              />
              {UNIT_NAMES[product.unit]}
            </label>
          )}
          {match.unitFactor ? (
            FOUND_BY[match.by]
          ) : (
            <span className="text-warn">Birimler farklı; karşılığını yazın</span>
          )}
        </div>
      )}
      {!match && mayAdd && (
        <button
          type="button"
          className="min-h-6 self-start rounded-sm text-xs font-medium text-accent hover:underline"
          onClick={() =>
            setAdding({
              typed: line.name,
              pick: ({ id }) => choose({ lines: [{ line: index, productId: id }] }),
            })
          }
        >
          Bu satırdan ürün aç
        </button>
      )}
      {adding && (
        <QuickItem
          typed={adding.typed || line.name}
          known={{
            code: line.code ?? '',
            barcode: line.barcode ?? '',
            unit: Unit.safeParse(line.unit).data ?? 'C62',
            vatRate: CURRENT_VAT_RATES.find((rate) => rate === line.vatRate) ?? CURRENT_VAT_RATES[3],
          }}
          onClose={() => setAdding(null)}
          onSaved={(item) => {
            setAdding(null);
            adding.pick(item);
          }}
        />
      )}
    </div>
  );
}
