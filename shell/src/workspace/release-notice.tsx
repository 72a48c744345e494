import { GATEWAY_PATHS, type Site } from '@ta/contracts';
import { Button, Notice } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { fetchJson } from '../host/http';
import { knownRemotes } from '../host/site';

const CHECK_EVERY_MS = 60_000;

const entriesOf = (remotes: Site['remotes']): string => remotes.map(({ entry }) => entry).join();

/** A tab keeps the remotes that it started with. When others are published, the user chooses the moment to reload. */
export function ReleaseNotice(): ReactNode {
  const started = entriesOf(knownRemotes());
  const { data: published } = useQuery({
    queryKey: ['published-remotes'],
    queryFn: async () => entriesOf((await fetchJson<Site>(GATEWAY_PATHS.site)).remotes),
    initialData: started,
    refetchInterval: CHECK_EVERY_MS,
    refetchOnWindowFocus: 'always',
  });
  if (published === started) return null;
  return (
    <Notice
      tone="info"
      className="mx-auto mb-4 max-w-[88rem] items-center print:hidden"
      action={
        <Button icon={RotateCw} onClick={() => window.location.reload()}>
          Sayfayı yenile
        </Button>
      }
    >
      Ticari Asistan güncellendi. Elinizdeki işi bitirince sayfayı yenileyin.
    </Notice>
  );
}
