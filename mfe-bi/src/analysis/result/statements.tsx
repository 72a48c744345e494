import type { Insight, Level, Recommendation, Risk } from '@ta/contracts';
import { Badge, Card, cx, NOTICE_ICONS, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const LEVEL_TONES: Record<Level, Tone> = { Yüksek: 'bad', Orta: 'warn', Düşük: 'neutral' };
const INSIGHT_COLOURS = { good: 'text-good', warn: 'text-warn', info: 'text-info' };
const ITEM = 'flex items-start justify-between gap-3 px-4 py-3 text-sm';

export const ModelMark = ({ by }: { by: Insight['by'] }): ReactNode =>
  by === 'model' && <Badge tone="accent">Yapay zekâ</Badge>;

function Items({
  title,
  empty,
  children,
}: {
  title: string;
  empty: string;
  children: ReactNode[];
}): ReactNode {
  return (
    <Card title={title} flush>
      {children.length > 0 ? (
        <ul className="divide-y">{children}</ul>
      ) : (
        <p className="p-4 text-sm text-muted">{empty}</p>
      )}
    </Card>
  );
}

export function InsightsCard({ insights }: { insights: Insight[] }): ReactNode {
  return (
    <Items title="Bulgular" empty="Öne çıkan bir bulgu yok.">
      {insights.map(({ text, tone, by }, index) => {
        const Icon = NOTICE_ICONS[tone];
        return (
          <li key={index} className={ITEM}>
            <Icon aria-hidden className={cx('mt-0.5 size-4 shrink-0', INSIGHT_COLOURS[tone])} />
            <p className="min-w-0 flex-1 break-words">
              {text} <ModelMark by={by} />
            </p>
          </li>
        );
      })}
    </Items>
  );
}

export function RecommendationsCard({ recommendations }: { recommendations: Recommendation[] }): ReactNode {
  return (
    <Items title="Öneriler" empty="Bu veride harekete geçmeyi gerektiren bir durum bulunmadı.">
      {recommendations.map(({ action, priority, timeline, impact, effort, confidence, by }, index) => (
        <li key={index} className={ITEM}>
          <div className="min-w-0 break-words">
            <p>
              {action} <ModelMark by={by} />
            </p>
            <p className="mt-1 text-xs text-muted">
              {timeline} · Etki: {impact} · Çaba: {effort} · Güven: {confidence}
            </p>
          </div>
          <Badge tone={LEVEL_TONES[priority]}>{priority} öncelik</Badge>
        </li>
      ))}
    </Items>
  );
}

export function RisksCard({ risks }: { risks: Risk[] }): ReactNode {
  return (
    <Items title="Riskler" empty="Bu veride belirgin bir risk bulunmadı.">
      {risks.map(({ risk, probability, impact, score, mitigation, by }, index) => (
        <li key={index} className={ITEM}>
          <div className="min-w-0 break-words">
            <p>
              {risk} <ModelMark by={by} />
            </p>
            <p className="mt-1 text-xs text-muted">
              Olasılık: {probability} · Etki: {impact} · Önlem: {mitigation}
            </p>
          </div>
          <Badge tone={score >= 6 ? 'bad' : score >= 3 ? 'warn' : 'neutral'}>Puan {score} / 9</Badge>
        </li>
      ))}
    </Items>
  );
}
