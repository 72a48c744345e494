export { buildTable, type ReadOptions } from './build-table';
export { monthNamed } from './cells/dates';
export { currencyNamedIn } from './cells/numbers';
export { wordsOf } from './columns/kinds';
export { runIsolated, serveIsolated } from './isolated';
export { readContents } from './read-contents';
export * from './table';
