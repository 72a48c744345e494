/** One line of the printed table. A figure without a target is only reported. */
export interface Row {
  what: string;
  figure: string;
  target?: string;
  isMet?: boolean;
}

const shown = (value: number, unit: string) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`.trim();

export const reported = (what: string, value: number, unit: string): Row => ({
  what,
  figure: shown(value, unit),
});

export const under = (what: string, value: number, limit: number, unit = 'ms'): Row => ({
  ...reported(what, value, unit),
  target: `under ${shown(limit, unit)}`,
  isMet: value < limit,
});

export const atMost = (what: string, value: number, limit: number, unit: string): Row => ({
  ...reported(what, value, unit),
  target: `at most ${shown(limit, unit)}`,
  isMet: value <= limit,
});

export const atLeast = (what: string, value: number, floor: number, unit: string): Row => ({
  ...reported(what, value, unit),
  target: `at least ${shown(floor, unit)}`,
  isMet: value >= floor,
});

/** By the nearest rank, as the peer's script counts. */
export function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** As Markdown, ready for docs/performance.md. */
export function printRows(rows: Row[]) {
  const table = [
    ['What', 'Measured', 'Target', ''],
    ...rows.map(({ what, figure, target = '', isMet }) => [
      what,
      figure,
      target,
      isMet === false ? 'missed' : '',
    ]),
  ];
  const widths = table[0].map((_, column) => Math.max(3, ...table.map((cells) => cells[column].length)));
  table.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const cells of table)
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}
