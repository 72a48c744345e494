import { hasBarcode, isPosted, itemsApi, type Item } from '@ta/contracts';
import { fold, formatNumber, quantity, UNIT_NAMES, vatRateOn } from '@ta/domain';
import { QuickItem } from '@ta/module-kit';
import { Combobox, cx, Field, focusNextField, queryKeyOf, useApi, useApiQuery, useCan } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { goToNextLine, handleLineKey } from './line-keys';
import { baseQuantityOf, isOverLimit, limitTextOf } from './live-totals';
import { itemKeyOf, priceOf, usePricing, type PricedItem } from './prices';
import { isBlankLine, type DocumentValues, type LineValues } from './values';
import { useStockOf } from './warehouse-field';

const OPTION_COUNT = 8;

const inUnitsOf = (item: Item, count: string): string => `${formatNumber(count)} ${UNIT_NAMES[item.unit]}`;

interface Props {
  index: number;
  /** Whether to keep the stock figure up to date, which costs a request per product. */
  isWatched: boolean;
  addLine: () => void;
  className: string;
}

/** Enter in the first box of an empty last line ends the lines. */
export function useLeaveLines(index: number): (event: KeyboardEvent) => void {
  const { getValues } = useFormContext<DocumentValues>();
  return (event) => {
    const isPastTheEnd =
      index > 0 && index === getValues('lines').length - 1 && isBlankLine(getValues(`lines.${index}`));
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || !isPastTheEnd) return;
    event.preventDefault();
    document.getElementsByName('discount')[0]?.focus();
  };
}

/** Picks a line's product, and with it the unit, the price and the KDV rate. */
export function ProductField({ index, isWatched, addLine, className }: Props): ReactNode {
  const line = `lines.${index}` as const;
  const api = useApi();
  const queryClient = useQueryClient();
  const { control, getValues, setValue, clearErrors } = useFormContext<DocumentValues>();
  const [name, partyId] = useWatch({ control, name: [`${line}.description`, 'partyId'], exact: true });
  const withPrices = usePricing();
  const stockOf = useStockOf();
  const leaveLines = useLeaveLines(index);
  const mayAdd = useCan()(itemsApi.createItem);
  const [adding, setAdding] = useState<{ typed: string; pick: (item: PricedItem) => void } | null>(null);
  const isCarriedOver = getValues(`${line}.source`) !== null;

  /** An exact code or barcode comes first, since Enter takes the first match. */
  async function search(q: string, signal: AbortSignal): Promise<PricedItem[]> {
    const { items } = await api(itemsApi.listItems, { query: { q, limit: OPTION_COUNT } }, { signal });
    const rank = (item: Item): number => (hasBarcode(item, q) || fold(item.code) === fold(q) ? 0 : 1);
    return withPrices(items.toSorted((a, b) => rank(a) - rank(b)));
  }

  /** In one change, since each is told to every box of the document. */
  function fillFrom(item: PricedItem | null): void {
    const filled: LineValues = {
      ...getValues(line),
      description: item?.name ?? '',
      unit: item?.unit ?? '',
      baseUnit: item?.unit ?? '',
      unitFactor: '1',
      unitCost: '',
      listPrice: item?.listPrice ?? null,
      ...(item && { vatRate: vatRateOn(item.vatRate, getValues('date')) }),
    };
    setValue(line, { ...filled, unitPrice: item ? priceOf(item.listPrice, filled, getValues()) : '' });
    if (!item) return;
    queryClient.setQueryData(itemKeyOf(item.id), item);
    clearErrors([`${line}.unitPrice`, `${line}.quantity`]);
  }

  function moveOn(input: HTMLInputElement, item: Item, typed: string): void {
    const isScanned = hasBarcode(item, typed.trim()) && getValues(`${line}.unitPrice`) !== '';
    if (isScanned) goToNextLine(input, addLine);
    else focusNextField(input);
  }

  function pickCreated(item: Item): void {
    setAdding(null);
    adding?.pick({
      ...item,
      listPrice: (getValues('direction') === 'sale' ? item.salePrice : item.purchasePrice) ?? '',
    });
  }

  return (
    <Field name={`${line}.productId`} label="Ürün / hizmet" className={className}>
      {({ value, onChange, ...box }) => (
        <div className="relative">
          <Combobox<PricedItem>
            {...box}
            dense
            disabled={isCarriedOver}
            className={cx(
              'truncate disabled:border-transparent disabled:bg-transparent disabled:opacity-100!',
              value && 'pr-28!',
            )}
            placeholder="Ad, kod ya da barkod"
            text={name}
            searchKey={queryKeyOf(itemsApi.listItems, ['line', getValues('direction'), partyId])}
            search={search}
            renderOption={(item) => (
              <>
                <span className="min-w-0 flex-1 truncate font-medium">
                  {item.name} <span className="text-xs font-normal text-faint">{item.code}</span>
                </span>
                <span className="shrink-0 text-xs text-muted tabular-nums">
                  {item.kind === 'goods' ? inUnitsOf(item, stockOf(item)) : 'Hizmet'}
                </span>
              </>
            )}
            create={
              mayAdd
                ? { label: 'Yeni ürün', onCreate: (typed, pick) => setAdding({ typed, pick }) }
                : undefined
            }
            onPick={(item) => {
              // Picking the same product again must not undo a price that was typed.
              if (item?.id !== value) fillFrom(item);
              onChange(item?.id ?? '');
            }}
            onKeyDown={(event) => {
              leaveLines(event);
              handleLineKey(event, addLine);
            }}
            moveOn={moveOn}
          />
          {value && <Availability index={index} productId={value} isWatched={isWatched} />}
          {adding && <QuickItem typed={adding.typed} onSaved={pickCreated} onClose={() => setAdding(null)} />}
        </div>
      )}
    </Field>
  );
}

/** What is left of the source line, or else the stock. A line that takes goods out shows the stock when it falls short. */
function Availability({
  index,
  productId,
  isWatched,
}: { productId: string } & Pick<Props, 'index' | 'isWatched'>): ReactNode {
  const { control, getValues } = useFormContext<DocumentValues>();
  useWatch({ control, name: [`lines.${index}.quantity`, `lines.${index}.unitFactor`], exact: true });
  const { data: item } = useApiQuery(itemsApi.getItem, { params: { id: productId } }, { enabled: isWatched });
  const [type, direction, line] = getValues(['type', 'direction', `lines.${index}`]);
  const goods = item?.kind === 'goods' ? item : null;
  const stockOf = useStockOf();
  const stock = goods && stockOf(goods);
  const isOutward = isPosted({ type, direction }) && (direction === 'sale') !== (type === 'return');
  const takesStock = isOutward && (!line.source || getValues('warehouseId') !== '');

  const note = (text: string, isWarning: boolean): ReactNode => (
    <span
      className={cx(
        'pointer-events-none absolute top-2 right-2 max-w-26 truncate text-xs tabular-nums',
        isWarning ? 'font-medium text-warn' : 'text-faint',
      )}
    >
      {text}
    </span>
  );
  if (goods && stock && takesStock && !isOverLimit(line) && baseQuantityOf(line) > quantity.parse(stock))
    return note(`Yalnız ${inUnitsOf(goods, stock)}`, true);
  if (line.limit) return note(`Kalan ${limitTextOf(line)}`, isOverLimit(line));
  return goods && stock && note(`Stok ${inUnitsOf(goods, stock)}`, false);
}
