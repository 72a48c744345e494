import { focusNextField } from '@ta/ui';
import type { KeyboardEvent } from 'react';

const LINE = '[data-line]';

type Cell = HTMLInputElement | HTMLSelectElement;

const cellsOf = (line: Element | null | undefined): Cell[] => [
  ...(line?.querySelectorAll<Cell>('input:enabled, select:enabled') ?? []),
];

const columnOf = (cell: Cell): string | undefined => cell.name.split('.').at(-1);

export function focusLine(index: number): void {
  cellsOf(document.querySelectorAll(LINE)[index])[0]?.focus();
}

/** Puts the cursor in the first box of the line after this one, which `addLine` may make if there is none. */
export function goToNextLine(from: HTMLElement, addLine: () => void): void {
  const line = from.closest(LINE);
  if (line && !line.nextElementSibling) addLine();
  const [first] = cellsOf(line?.nextElementSibling);
  if (first) first.focus();
  else focusNextField(from);
}

/** The box that an arrow key leads to. Up and down keep their own meaning in a list of choices. */
function neighbourOf(cell: Cell, key: string): Cell | undefined {
  const line = cell.closest(LINE);
  const cells = cellsOf(line);
  const position = cells.indexOf(cell);
  const box = cell instanceof HTMLInputElement ? cell : null;
  const sameColumn = (others: Cell[]): Cell | undefined =>
    others.find((other) => columnOf(other) === columnOf(cell)) ?? others[0];

  if (key === 'ArrowUp' && box) return sameColumn(cellsOf(line?.previousElementSibling));
  if (key === 'ArrowDown' && box) return sameColumn(cellsOf(line?.nextElementSibling));
  if (key === 'ArrowLeft' && (!box || box.selectionStart === 0)) return cells[position - 1];
  if (key === 'ArrowRight' && (!box || box.selectionEnd === box.value.length)) return cells[position + 1];
  return undefined;
}

/** Arrows move between the lines' boxes as in a spreadsheet, and Enter in a line's last box starts the next line. */
export function handleLineKey(event: KeyboardEvent, addLine: () => void): void {
  const cells = cellsOf((event.target as HTMLElement).closest(LINE));
  const cell = cells.find((candidate) => candidate === event.target);
  if (!cell || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
    return;

  if (event.key === 'Enter' && cells.findLast(({ tabIndex }) => tabIndex >= 0) === cell) {
    event.preventDefault();
    goToNextLine(cell, addLine);
  }
  const neighbour = cell.ariaExpanded === 'true' ? undefined : neighbourOf(cell, event.key);
  if (neighbour) {
    event.preventDefault();
    neighbour.focus();
  }
}
