import { Badge, Button, ButtonLink } from '@ta/ui';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { AI_FIGURES } from '../content';
import { openDialog } from '../frame/dialogs';
import { useTranslate } from '../language';
import { Figures } from '../parts/claims';
import { Section } from '../parts/section';
import { SampleTable } from './sample-table';
import { SCENARIOS } from './scenarios';

export function BiSection({ linksToModule = true }: { linksToModule?: boolean }): ReactNode {
  const t = useTranslate();
  return (
    <Section
      id="business-intelligence"
      label={t('İş zekâsı', 'Business intelligence')}
      title={t('Tablonuz size ne söylüyor?', 'What is your table telling you?')}
      lead={t(
        'Hangi ürün tükenmek üzere, hangi kanal geriliyor, nakit hangi ay sıkıştı? Üç örnek senaryoda deneyin.',
        'Which product is running out, which channel is slipping, which month was short of cash? Try three sample scenarios.',
      )}
      aside={
        <div className="mt-8">
          <Figures claims={AI_FIGURES} group="aiFigures" />
        </div>
      }
    >
      <div className="flex flex-col gap-5 rounded-2xl border bg-surface p-5 shadow-card sm:p-8">
        <div className="flex items-center justify-between">
          <h3 className="text-base font-semibold">{t('Kanallara göre satış', 'Sales by channel')}</h3>
          <Badge tone="warn">{t('Örnek veri', 'Sample data')}</Badge>
        </div>
        <SampleTable scenario={SCENARIOS.sales} />
        <Button size="lg" icon={Play} onClick={() => openDialog('bi-demo')}>
          {t('Etkileşimli demoyu aç', 'Open the interactive demo')}
        </Button>
        {linksToModule && (
          <ButtonLink variant="primary" size="lg" to="/bi">
            {t('Kendi dosyanızı analiz edin', 'Analyse your own file')}
          </ButtonLink>
        )}
      </div>
    </Section>
  );
}
