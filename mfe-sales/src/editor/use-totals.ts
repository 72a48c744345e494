import { DocumentContent, documentsApi } from '@ta/contracts';
import { useApiQuery, useDebounced } from '@ta/ui';
import { shownTotalsOf, type ShownTotals } from '../document/totals-list';
import { isOverLimit, totalsOf } from './live-totals';
import { contentOf, isBlankLine, type DocumentValues } from './values';

/**
 * A return's amounts are shares of its invoice's, to the kuruş, and only the server knows what earlier returns
 * took. Until it has answered, the local arithmetic stands in and `isFinal` is false.
 */
export function useTotals(values: DocumentValues): ShownTotals & { isFinal: boolean } {
  const lines = values.type === 'return' ? values.lines.filter((line) => !isBlankLine(line)) : [];
  const asked = JSON.stringify(contentOf({ ...values, lines, note: '', supplierNumber: '' }));
  const body = JSON.parse(asked) as DocumentContent;
  const isAskable = lines.length > 0 && !lines.some(isOverLimit) && DocumentContent.safeParse(body).success;
  const isSettled = useDebounced(asked) === asked;
  const { data, isError } = useApiQuery(
    documentsApi.previewDocument,
    { body },
    { enabled: isAskable && isSettled },
  );
  return data
    ? { ...shownTotalsOf(data.preview), isFinal: true }
    : { ...totalsOf(values), isFinal: !isAskable || isError };
}
