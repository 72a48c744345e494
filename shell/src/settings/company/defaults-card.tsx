import { CURRENT_VAT_RATES, DEFAULT_TIME_ZONE, formatPercent } from '@ta/domain';
import { Card, Field, SelectBox, SelectField, useMe, type Choice } from '@ta/ui';
import type { ReactNode } from 'react';

const VAT_CHOICES = CURRENT_VAT_RATES.map((rate) => ({ value: rate, label: formatPercent(rate) }));

/** Where Turkish companies mostly trade from. The API takes any IANA zone. */
const ZONE_NAMES: Record<string, string> = {
  [DEFAULT_TIME_ZONE]: 'Türkiye (İstanbul)',
  'Asia/Famagusta': 'Kuzey Kıbrıs (Gazimağusa)',
  'Europe/London': 'Birleşik Krallık (Londra)',
  'Europe/Berlin': 'Orta Avrupa (Berlin)',
  'Europe/Athens': 'Doğu Avrupa (Atina)',
  'Europe/Moscow': 'Rusya (Moskova)',
  'Asia/Baku': 'Azerbaycan (Bakü)',
  'Asia/Dubai': 'Körfez (Dubai)',
  'Asia/Tashkent': 'Özbekistan (Taşkent)',
  'Asia/Shanghai': 'Çin (Şanghay)',
  'America/New_York': 'ABD doğu yakası (New York)',
  'America/Los_Angeles': 'ABD batı yakası (Los Angeles)',
};

function zoneChoices(current: string): Choice[] {
  const zones = new Set([...Object.keys(ZONE_NAMES), current]);
  return [...zones].map((zone) => ({ value: zone, label: ZONE_NAMES[zone] ?? zone }));
}

export function DefaultsCard(): ReactNode {
  const { company } = useMe();
  return (
    <Card title="Varsayılanlar">
      <div className="flex flex-col gap-4">
        <Field<number> name="settings.taxRate" label="KDV oranı" hint="Yeni ürün kartları bu oranla açılır">
          {(control) => (
            <SelectBox
              {...control}
              choices={VAT_CHOICES}
              onChange={({ target }) => control.onChange(Number(target.value))}
            />
          )}
        </Field>
        <SelectField
          name="settings.timezone"
          label="Saat dilimi"
          hint="Belge tarihlerinde gün bu saate göre değişir"
          choices={zoneChoices(company.settings.timezone)}
        />
      </div>
    </Card>
  );
}
