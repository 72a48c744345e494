import { DocumentContent, documentsApi, type TradeDocument } from '@ta/contracts';
import { useApiQuery, useDebounced } from '@ta/ui';
import { isOverLimit } from './live-totals';
import { contentOf, isBlankLine, type DocumentValues } from './values';

interface Preview {
  preview: TradeDocument | undefined;
  /** The server's words, if it finds fault. */
  refusal: string | undefined;
  isWaiting: boolean;
}

/** What the server makes of the document as typed so far, asked once typing pauses and the content is whole. */
export function usePreview(values: DocumentValues, isWanted: boolean): Preview {
  const lines = isWanted ? values.lines.filter((line) => !isBlankLine(line)) : [];
  const asked = JSON.stringify(contentOf({ ...values, lines, note: '', supplierNumber: '' }));
  const body = JSON.parse(asked) as DocumentContent;
  const isAskable = lines.length > 0 && !lines.some(isOverLimit) && DocumentContent.safeParse(body).success;
  const isSettled = useDebounced(asked) === asked;
  const { data, error } = useApiQuery(
    documentsApi.previewDocument,
    { body },
    { enabled: isAskable && isSettled },
  );
  return { preview: data?.preview, refusal: error?.message, isWaiting: isAskable && !data && !error };
}
