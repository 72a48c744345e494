import { reportsApi } from '@ta/contracts';
import { Button, useCan } from '@ta/ui';
import { Boxes, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';

const SOURCES = [
  { name: 'Satışlarım', icon: TrendingUp, route: reportsApi.readLiveSales },
  { name: 'Stoklarım', icon: Boxes, route: reportsApi.readLiveStock },
];
export type LiveSource = (typeof SOURCES)[number];

/** The company's own records, which join the list as a file would. */
export function LiveSources({ onPick }: { onPick: (source: LiveSource) => void }): ReactNode {
  const can = useCan();
  const allowed = SOURCES.filter(({ route }) => can(route));
  if (allowed.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-2 text-table text-muted">
      Dosya yüklemeden, kendi kayıtlarınızla:
      {allowed.map((source) => (
        <Button key={source.name} size="sm" icon={source.icon} onClick={() => onPick(source)}>
          {source.name}
        </Button>
      ))}
    </div>
  );
}
