import { documentsApi, type DocumentContent, type IssueOptions, type TradeDocument } from '@ta/contracts';
import { useApi, type RequestOptions } from '@ta/ui';
import { useRef } from 'react';

/** Without `issuing`, it stays a draft. */
type Save = (
  content: DocumentContent,
  issuing: IssueOptions | null,
  options: RequestOptions,
) => Promise<TradeDocument>;

/** Saves a new document in one request. A draft is replaced first, and then issued. */
export function useSaveDocument(draft: TradeDocument | undefined): Save {
  const api = useApi();
  // If issuing fails, or its reply is lost, the retry goes on from the replacement already made.
  const stored = useRef(draft && { document: draft, content: '' });

  return async (content, issuing, options) => {
    if (!stored.current)
      return api(
        documentsApi.createDocument,
        { body: { ...content, ...issuing, issue: issuing !== null } },
        options,
      );

    const params = { id: stored.current.document.id };
    if (stored.current.content !== JSON.stringify(content)) {
      const body = { ...content, version: stored.current.document.version };
      stored.current = {
        document: await api(documentsApi.replaceDocument, { params, body }),
        content: JSON.stringify(content),
      };
    }
    const { document } = stored.current;
    return issuing
      ? api(documentsApi.issueDocument, { params, body: { ...issuing, version: document.version } }, options)
      : document;
  };
}
