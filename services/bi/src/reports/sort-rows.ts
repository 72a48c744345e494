type SortValue = string | number | bigint | null;

/** Rows with no value come last whichever way the rest run. The sort is stable. */
export function sortRows<Row, Key extends string>(
  rows: readonly Row[],
  sort: NoInfer<Key> | `-${NoInfer<Key>}`,
  values: Record<Key, (row: Row) => SortValue>,
): Row[] {
  const valueOf = values[sort.replace('-', '') as Key];
  const direction = sort.startsWith('-') ? -1 : 1;
  return rows
    .map((row) => ({ row, value: valueOf(row) }))
    .sort(({ value: a }, { value: b }) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : direction * (Number(a > b) - Number(a < b)),
    )
    .map(({ row }) => row);
}
