import type { Cell } from '../table';

/** A column before it is typed, with the means to report on its cells. */
export interface Draft {
  header: string;
  cells: readonly Cell[];
  /** Leaves a cell out, saying why. */
  refuse: (row: number, reason: string) => void;
  /** Says what was assumed, quoting a cell as the example. */
  note: (row: number, assumption: string) => void;
}
