import { randomUUID } from 'node:crypto';

const DOCUMENTS = '/api/sales/documents';

/** Short ways to issue trade documents of any type for a company's owner. */
export function documentsOf(owner) {
  const bodyOf = (kind, party, date, lines, extra = {}) => {
    const [direction, type] = kind.split('-');
    const supplierNumber = kind === 'purchase-invoice' ? randomUUID().slice(0, 13) : undefined;
    return { type, direction, partyId: party.id, date, issue: true, supplierNumber, lines, ...extra };
  };
  const documents = {
    /** `kind` is such as `sale-delivery`. Returns `{status, body}`. */
    tryIssuing: (kind, party, date, lines, extra = {}) =>
      owner.send('POST', DOCUMENTS, bodyOf(kind, party, date, lines, extra)),
    issue: (kind, party, date, lines, extra = {}) =>
      owner.post(DOCUMENTS, bodyOf(kind, party, date, lines, extra)),
    /** The next document of a chain, for some of the first line of an earlier one. */
    follow: (earlier, type, date, quantity, line = {}, extra = {}) =>
      documents.issue(
        `${earlier.direction}-${type}`,
        { id: earlier.partyId },
        date,
        [from(earlier, quantity, line)],
        extra,
      ),
    tryCancelling: ({ id }, date) =>
      owner.send('POST', `${DOCUMENTS}/${id}/cancel`, { reason: 'Yanlış kesildi', date }),
    cancel: ({ id }, date) => owner.post(`${DOCUMENTS}/${id}/cancel`, { reason: 'Yanlış kesildi', date }),
  };
  return documents;
}

export const of = (item, quantity, unitPrice, more = {}) => ({
  productId: item.id,
  quantity,
  unitPrice,
  ...more,
});

export const from = (document, quantity, more = {}) => ({
  source: { documentId: document.id, line: 0 },
  quantity,
  ...more,
});
