import { invoicesApi, type Invoice, type InvoiceContent } from '@ta/contracts';
import { useApi, type RequestOptions } from '@ta/ui';
import { useRef } from 'react';

type Save = (content: InvoiceContent, issue: boolean, options: RequestOptions) => Promise<Invoice>;

/** Saves a new invoice in one request. A draft is replaced first, and then issued. */
export function useSaveInvoice(draft: Invoice | undefined): Save {
  const api = useApi();
  // If issuing fails, or its reply is lost, the retry goes on from the replacement already made.
  const stored = useRef(draft && { invoice: draft, content: '' });

  return async (content, issue, options) => {
    if (!stored.current) return api(invoicesApi.createInvoice, { body: { ...content, issue } }, options);

    const params = { id: stored.current.invoice.id };
    if (stored.current.content !== JSON.stringify(content)) {
      const body = { ...content, version: stored.current.invoice.version };
      stored.current = {
        invoice: await api(invoicesApi.replaceDraft, { params, body }),
        content: JSON.stringify(content),
      };
    }
    const { invoice } = stored.current;
    return issue
      ? api(invoicesApi.issueDraft, { params, body: { version: invoice.version } }, options)
      : invoice;
  };
}
