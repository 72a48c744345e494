import { Amount, type Column } from '@ta/ui';

/** A debit, credit or ageing column, whose footer reads the same field of the totals. */
export function amountColumn<Key extends string>(
  header: string,
  key: Key,
  from?: Column<never>['from'],
): Column<Record<Key, string>, Record<Key, string>> {
  return {
    header,
    numeric: true,
    from,
    cell: (row) => <Amount plain blankIfZero value={row[key]} />,
    footer: (totals) => <Amount plain value={totals[key]} />,
  };
}
