import type { Warehouse } from '@ta/contracts';
import { Badge } from '@ta/ui';
import type { ReactNode } from 'react';

export function WarehouseBadge({ warehouse }: { warehouse: Warehouse }): ReactNode {
  if (warehouse.isArchived) return <Badge>Arşivde</Badge>;
  return warehouse.isDefault && <Badge tone="accent">Varsayılan</Badge>;
}
