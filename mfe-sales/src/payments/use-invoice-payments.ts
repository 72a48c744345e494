import { MAX_PAGE_SIZE, openItemsApi, type InvoicePayments } from '@ta/contracts';
import { queryKeyOf, useApi, type Api } from '@ta/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

interface Batch {
  ids: string[];
  reply: Promise<{ items: InvoicePayments[] }>;
}

let gathering: Batch | null = null;

function openBatch(api: Api): Batch {
  const ids: string[] = [];
  const reply = new Promise((resolve) => setTimeout(resolve)).then(() => {
    if (gathering?.ids === ids) gathering = null;
    return api(openItemsApi.listInvoicePayments, { query: { ids: ids.join(',') } });
  });
  return { ids, reply };
}

/** The rows of a list ask one by one; those that ask in the same moment share a request. */
async function load(api: Api, id: string): Promise<InvoicePayments | null> {
  if (!gathering || gathering.ids.length >= MAX_PAGE_SIZE) gathering = openBatch(api);
  gathering.ids.push(id);
  return (await gathering.reply).items.find((item) => item.invoiceId === id) ?? null;
}

/** Null until the invoice has reached the books. */
export function useInvoicePayments(id: string): UseQueryResult<InvoicePayments | null> {
  const api = useApi();
  return useQuery({
    queryKey: queryKeyOf(openItemsApi.listInvoicePayments, id),
    queryFn: () => load(api, id),
  });
}
