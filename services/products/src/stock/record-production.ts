import type { SourceDocument } from '@ta/contracts';
import type { BusinessDate, Money, Quantity } from '@ta/domain';
import type { Reader, Transaction } from '@ta/service-kit';
import type { Conversion } from './cost-report';
import { moveGoods, undoing } from './move-goods';
import { Moves, type MoveLine, type MoveRecord } from './move.model';

interface Goods {
  itemId: string;
  warehouseId: string;
  /** Positive, in the product's own unit. */
  quantity: Quantity;
}

export interface ProductionRun extends Conversion {
  /** Names this run's moves; a work order that is done in parts has one for each. */
  runId: string;
  /** The work order, as `{ type: 'work-order', id, number }`. */
  source: SourceDocument;
  date: BusinessDate;
  components: Goods[];
  output: Goods;
}

const outputIdOf = (runId: string): string => `${runId}:output`;

/**
 * Consumes components at their moving average and takes the output in at their cost plus labour and overhead.
 * Call it inside a command, after `ctx.freshen('sales')`. Before writing anything it refuses a locked month, an
 * archived warehouse, and a shortage on that or any later day (at `components.<index>.quantity`).
 *
 * Accounting posts the run through 151 from `stock.adjusted`. If a component's cost changes later, so do the
 * output's and that of whatever was sold or made from it: do not store costs, but read them with `costsOfRuns`.
 */
export async function recordProduction(tx: Transaction, run: ProductionRun): Promise<void> {
  const { runId, source, date, components, output, labour, overhead } = run;
  if (components.some(({ itemId }) => itemId === output.itemId))
    throw new Error(`${source.number} makes a product out of itself`);

  const feeds = outputIdOf(runId);
  const lines: MoveLine[] = [
    ...components.map(({ itemId, warehouseId, quantity }, index): MoveLine => ({
      _id: `${runId}:${index}`,
      itemId,
      warehouseId,
      quantity: -quantity,
      reason: 'consumed',
      feeds,
    })),
    {
      _id: feeds,
      itemId: output.itemId,
      warehouseId: output.warehouseId,
      quantity: output.quantity,
      reason: 'produced',
      worth: { amount: labour + overhead, atAverage: false },
    },
  ];
  const document = { source, date, lines, conversion: { labour, overhead } };
  await moveGoods(tx, document, (line) => `components.${lines.indexOf(line)}.quantity`);
}

/** Takes a run back on `date`, which must not be before it. Refuses like `recordProduction` if the output is gone. */
export async function reverseProduction(
  tx: Transaction,
  { runId, source, date, labour, overhead }: Omit<ProductionRun, 'components' | 'output'>,
): Promise<void> {
  const moves = (await movesByRun(tx, source.id)).get(runId) ?? [];
  const document = {
    source: { ...source, cancellation: true },
    date,
    lines: moves.map(undoing),
    conversion: { labour: -labour, overhead: -overhead },
  };
  await moveGoods(tx, document, () => 'date');
}

export interface RunCost {
  /** Positive, in the order given. */
  components: { itemId: string; quantity: Quantity; cost: Money }[];
  /** What the output came in at: components, labour and overhead. */
  total: Money;
}

/** The present costs of a work order's runs, by run id. */
export async function costsOfRuns(reader: Reader, workOrderId: string): Promise<Map<string, RunCost>> {
  const costOf = (moves: MoveRecord[]): RunCost => ({
    components: moves.flatMap(({ itemId, quantity, value, feeds }) =>
      feeds ? { itemId, quantity: -quantity, cost: -value } : [],
    ),
    total: moves.find((move) => !move.feeds)?.value ?? 0n,
  });
  return new Map(
    [...(await movesByRun(reader, workOrderId))].map(([runId, moves]) => [runId, costOf(moves)]),
  );
}

async function movesByRun(reader: Reader, workOrderId: string): Promise<Map<string, MoveRecord[]>> {
  const moves = await reader
    .db(Moves)
    .find({ 'source.id': workOrderId, undoes: null }, { sort: { position: 1 } });
  return Map.groupBy(moves, ({ _id }) => _id.slice(0, _id.lastIndexOf(':')));
}
