import { runIsolated } from '../isolated';
import { LIMITS } from '../table';
import type { Sheet, SheetRequest } from './sheet';

const SECONDS = 120;

export const readSheetIsolated = (request: SheetRequest): Promise<Sheet> =>
  runIsolated(require.resolve('./sheet-process'), request, { ...LIMITS, seconds: SECONDS });
