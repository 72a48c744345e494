import { isAgainstInvoice } from '@ta/contracts';
import { shownTotalsOf, type ShownTotals } from '../document/totals-list';
import { totalsOf } from './live-totals';
import { usePreview } from './use-preview';
import type { DocumentValues } from './values';

/**
 * A return's amounts are shares of its invoice's, to the kuruş, and only the server knows what earlier returns
 * took. Until it has answered, the local arithmetic stands in and `isFinal` is false.
 */
export function useTotals(values: DocumentValues): ShownTotals & { isFinal: boolean } {
  const { preview, isWaiting } = usePreview(values, isAgainstInvoice(values));
  return { ...(preview ? shownTotalsOf(preview) : totalsOf(values)), isFinal: !isWaiting };
}
