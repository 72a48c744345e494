import { useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { ExportedColumn } from '../tables/columns';
import { readCell } from './read-cell';

function untilLoaded(stage: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check(): void {
      if (stage.querySelector('[aria-busy=true], .animate-pulse')) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(stage, { subtree: true, childList: true, attributes: true });
    check();
  });
}

/**
 * Draws rows outside the page and reads their text, so a file says what the screen says with no
 * second description. A cell that loads its own data pulses or is `aria-busy` meanwhile. Render the `portal`.
 */
export function useCellReader<Row>(columns: readonly ExportedColumn<Row>[]): {
  portal: ReactNode;
  read: (rows: readonly Row[]) => Promise<string[][]>;
} {
  const [stage] = useState(() => document.createElement('div'));
  const [staged, setStaged] = useState<readonly Row[]>([]);

  async function read(rows: readonly Row[]): Promise<string[][]> {
    flushSync(() => setStaged(rows));
    await untilLoaded(stage);
    const texts = [...stage.children].map((row) => [...row.children].map(readCell));
    flushSync(() => setStaged([]));
    return texts;
  }

  const drawn = staged.map((row, index) => (
    <div key={index}>
      {columns.map(({ header, cell }) => (
        <div key={header}>{cell(row)}</div>
      ))}
    </div>
  ));
  return { portal: createPortal(drawn, stage), read };
}
