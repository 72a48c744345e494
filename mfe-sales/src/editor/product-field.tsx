import { itemsApi, type Item } from '@ta/contracts';
import { fold, formatNumber, quantity, UNIT_NAMES, vatRateOn } from '@ta/domain';
import { Combobox, cx, Field, focusNextField, queryKeyOf, useApi, useApiQuery } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { goToNextLine, handleLineKey } from './line-keys';
import { readFigure } from './live-totals';
import { isBlankLine, listPriceOf, type InvoiceValues } from './values';

const OPTION_COUNT = 8;

export const itemKeyOf = (id: string): unknown[] => queryKeyOf(itemsApi.getItem, { params: { id } });

const stockOf = (item: Item): string => `${formatNumber(item.stock.quantity)} ${UNIT_NAMES[item.unit]}`;

interface Props {
  index: number;
  /** Whether to keep the stock figure up to date, which costs a request per product. */
  isWatched: boolean;
  addLine: () => void;
  className: string;
}

/** Picks a line's product, and with it the unit, the price and the KDV rate. */
export function ProductField({ index, isWatched, addLine, className }: Props): ReactNode {
  const line = `lines.${index}` as const;
  const api = useApi();
  const queryClient = useQueryClient();
  const { control, getValues, setValue, setFocus, clearErrors } = useFormContext<InvoiceValues>();
  const name = useWatch({ control, name: `${line}.name`, exact: true });

  /** An exact code or barcode comes first, since Enter takes the first match. */
  async function search(q: string, signal: AbortSignal): Promise<Item[]> {
    const { items } = await api(itemsApi.listItems, { query: { q, limit: OPTION_COUNT } }, { signal });
    const rank = (item: Item): number => (item.barcode === q || fold(item.code) === fold(q) ? 0 : 1);
    return items.toSorted((a, b) => rank(a) - rank(b));
  }

  function fillFrom(item: Item | null): void {
    setValue(`${line}.name`, item?.name ?? '');
    setValue(`${line}.unit`, item?.unit ?? '');
    if (!item) return setValue(`${line}.unitPrice`, '');

    const [direction, date, pricesIncludeVat] = getValues(['direction', 'date', 'pricesIncludeVat']);
    const vatRate = vatRateOn(item.vatRate, date);
    queryClient.setQueryData(itemKeyOf(item.id), item);
    setValue(`${line}.vatRate`, vatRate);
    setValue(`${line}.unitPrice`, listPriceOf(item, direction, pricesIncludeVat ? vatRate : null));
    clearErrors([`${line}.unitPrice`, `${line}.quantity`]);
  }

  function handleKey(event: KeyboardEvent): void {
    const isPastTheEnd = index > 0 && index === getValues('lines').length - 1 && isBlankLine(getValues(line));
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && isPastTheEnd) {
      event.preventDefault();
      setFocus('discount', { shouldSelect: true });
    }
    handleLineKey(event, addLine);
  }

  function moveOn(input: HTMLInputElement, item: Item, typed: string): void {
    const isScanned = item.barcode === typed.trim() && getValues(`${line}.unitPrice`) !== '';
    if (isScanned) goToNextLine(input, addLine);
    else focusNextField(input);
  }

  return (
    <Field name={`${line}.productId`} label="Ürün / hizmet" className={className}>
      {({ value, onChange, ...box }) => (
        <div className="relative">
          <Combobox<Item>
            {...box}
            dense
            className={cx('truncate', value && 'pr-28!')}
            placeholder="Ad, kod ya da barkod"
            text={name}
            searchKey={queryKeyOf(itemsApi.listItems, 'line')}
            search={search}
            renderOption={(item) => (
              <>
                <span className="min-w-0 flex-1 truncate font-medium">
                  {item.name} <span className="text-xs font-normal text-faint">{item.code}</span>
                </span>
                <span className="shrink-0 text-xs text-muted tabular-nums">
                  {item.kind === 'goods' ? stockOf(item) : 'Hizmet'}
                </span>
              </>
            )}
            onPick={(item) => {
              // Picking the same product again must not undo a price that was typed.
              if (item?.id !== value) fillFrom(item);
              onChange(item?.id ?? '');
            }}
            onKeyDown={handleKey}
            moveOn={moveOn}
          />
          {value && <Stock index={index} productId={value} isWatched={isWatched} />}
        </div>
      )}
    </Field>
  );
}

function Stock({
  index,
  productId,
  isWatched,
}: { productId: string } & Pick<Props, 'index' | 'isWatched'>): ReactNode {
  const { control, getValues } = useFormContext<InvoiceValues>();
  const wanted = readFigure(quantity, useWatch({ control, name: `lines.${index}.quantity`, exact: true }));
  const { data: item } = useApiQuery(itemsApi.getItem, { params: { id: productId } }, { enabled: isWatched });
  if (item?.kind !== 'goods') return null;

  const isShort = getValues('direction') === 'sale' && (wanted ?? 0n) > quantity.parse(item.stock.quantity);
  return (
    <span
      className={cx(
        'pointer-events-none absolute top-2 right-2 max-w-26 truncate text-xs tabular-nums',
        isShort ? 'font-medium text-warn' : 'text-faint',
      )}
    >
      {isShort ? 'Yalnız' : 'Stok'} {stockOf(item)}
    </span>
  );
}
