import { balancesApi, MAX_PAGE_SIZE, type PartyBalance } from '@ta/contracts';
import { queryKeyOf, useApi, type Api } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

let gathering: { ids: Set<string>; reply: Promise<PartyBalance[]> } | null = null;

/** The rows of a page ask in the same tick, so they share one request. */
async function fetchInBatch(api: Api, partyId: string): Promise<PartyBalance | null> {
  if (!gathering || gathering.ids.size >= MAX_PAGE_SIZE) {
    const ids = new Set<string>();
    const reply = new Promise((resolve) => setTimeout(resolve)).then(async () => {
      if (gathering?.ids === ids) gathering = null;
      return (await api(balancesApi.listPartyBalances, { query: { ids: [...ids].join(',') } })).items;
    });
    gathering = { ids, reply };
  }
  gathering.ids.add(partyId);
  return (await gathering.reply).find((balance) => balance.partyId === partyId) ?? null;
}

/** A list cell with a figure from accounting. The list stays usable when accounting is down. */
export function ListedBalance({
  partyId,
  children,
}: {
  partyId: string;
  children: (balance: PartyBalance) => ReactNode;
}): ReactNode {
  const api = useApi();
  const { data, isPending } = useQuery({
    queryKey: queryKeyOf(balancesApi.listPartyBalances, partyId),
    queryFn: () => fetchInBatch(api, partyId),
  });
  if (isPending) return <span aria-busy className="inline-block h-3 w-16 animate-pulse rounded bg-hover" />;
  return data ? children(data) : <span className="text-xs text-bad">Yüklenemedi</span>;
}
