import type { KeyboardEvent } from 'react';

const LINE = '[data-line]';

const cellsOf = (line: Element | null | undefined): HTMLElement[] => [
  ...(line?.querySelectorAll<HTMLElement>('input, select') ?? []),
];

/** Puts the cursor in the first box of the line after this one, which `addLine` makes if there is none. */
export function goToNextLine(from: HTMLElement, addLine: () => void): void {
  const line = from.closest(LINE);
  if (line && !line.nextElementSibling) addLine();
  cellsOf(line?.nextElementSibling)[0]?.focus();
}

/** The box that an arrow key leads to. Up and down keep their own meaning in a list of choices. */
function neighbourOf(cell: HTMLElement, key: string): HTMLElement | undefined {
  const line = cell.closest(LINE);
  const cells = cellsOf(line);
  const column = cells.indexOf(cell);
  const box = cell instanceof HTMLInputElement ? cell : null;
  if (column < 0) return undefined;

  if (key === 'ArrowUp' && box) return cellsOf(line?.previousElementSibling)[column];
  if (key === 'ArrowDown' && box) return cellsOf(line?.nextElementSibling)[column];
  if (key === 'ArrowLeft' && (!box || box.selectionStart === 0)) return cells[column - 1];
  if (key === 'ArrowRight' && (!box || box.selectionEnd === box.value.length)) return cells[column + 1];
  return undefined;
}

/** Arrows move between the lines' boxes as in a spreadsheet, and Enter in a line's last box starts the next line. */
export function handleLineKey(event: KeyboardEvent, addLine: () => void): void {
  const cell = event.target as HTMLElement;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;

  if (event.key === 'Enter' && cellsOf(cell.closest(LINE)).at(-1) === cell) {
    event.preventDefault();
    goToNextLine(cell, addLine);
  }
  const neighbour = cell.ariaExpanded === 'true' ? undefined : neighbourOf(cell, event.key);
  if (neighbour) {
    event.preventDefault();
    neighbour.focus();
  }
}
