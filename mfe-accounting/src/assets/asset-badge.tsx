import { ASSET_STATE_NAMES, type AssetState } from '@ta/contracts';
import { Badge, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const TONES: Record<AssetState, Tone> = { active: 'good', depreciated: 'info', disposed: 'neutral' };

export function AssetBadge({ state }: { state: AssetState }): ReactNode {
  return <Badge tone={TONES[state]}>{ASSET_STATE_NAMES[state]}</Badge>;
}
