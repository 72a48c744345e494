import { sum } from '@ta/domain';
import type { Amounts } from '../amounts';
import { counted, inWords, isAbove, shareOf } from '../exact';
import { RANKED, SectionWriter, type Section } from '../findings';
import { UNNAMED, type Sheet } from '../sheet';

const DIMENSIONS = {
  product: ['Ürünlere', 'ürün'],
  category: ['Kategorilere', 'kategori'],
  seller: ['Çalışanlara', 'çalışan'],
  region: ['Bölgelere', 'bölge'],
  channel: ['Kanallara', 'kanal'],
  supplier: ['Tedarikçilere', 'tedarikçi'],
} as const;

export function rankings(sheet: Sheet, { values, total, unit, noun }: Amounts): Section {
  const out = new SectionWriter('satis', 'performans');
  for (const meaning of Object.keys(DIMENSIONS) as (keyof typeof DIMENSIONS)[]) {
    if (!sheet.columns[meaning]) continue;
    const [plural, singular] = DIMENSIONS[meaning];
    const top = sheet.mention(meaning, sheet.rank(meaning, values).slice(0, RANKED));
    const [label, value] = top.find(([each]) => each !== UNNAMED) ?? [];
    if (top.length < 2 || !label || !value) continue;
    out.chart(`${plural} göre ${noun}`, 'ranking', unit, { Tutar: top });
    const share = total >= value && value > 0n ? `, payı ${inWords(shareOf(value, total))}` : '';
    out.insight('info', `İlk sıradaki ${singular} ${label}: ${inWords({ value, unit })}${share}.`);
  }
  return out.section;
}

export function concentration(
  sheet: Sheet,
  { values, total, unit, noun, meanings, reliability }: Amounts,
): Section | null {
  if (!sheet.columns.customer) return null;
  const out = new SectionWriter('satis', 'risk').from(sheet.sourceOf(...meanings, 'customer'), reliability);
  const party = noun === 'satış' ? 'müşteri' : 'cari';
  const ranked = sheet.rank('customer', values);
  const named = ranked.filter(([label]) => label !== UNNAMED);
  const [first] = named;
  out.metric(noun === 'satış' ? 'Müşteri sayısı' : 'Cari sayısı', counted(named.length));
  out.chart(`En büyük ${party}ler`, 'ranking', unit, {
    Tutar: sheet.mention('customer', ranked.slice(0, RANKED)),
  });
  if (!first || total <= 0n) return out.section;

  const share = shareOf(first[1], total);
  const status = isAbove(share, 40) ? 'kötü' : isAbove(share, 25) ? 'orta' : 'iyi';
  out.metric(`En büyük ${party}nin payı`, share, { status });
  if (named.length > 5)
    out.metric(`İlk beş ${party}nin payı`, shareOf(sum(named.slice(0, 5).map(([, value]) => value)), total));
  out.calculated(`Yoğunlaşma: ${sheet.header('customer')} sütununa göre toplamlar ÷ genel toplam.`);
  out.insight(
    status === 'iyi' ? 'info' : 'warn',
    `En büyük ${party} ${first[0]}: ${inWords({ value: first[1], unit })}, payı ${inWords(share)}.`,
  );
  if (status !== 'iyi') {
    const impact = status === 'kötü' ? 'Yüksek' : 'Orta';
    out.risk(
      `Tek ${party}ye bağımlılık: ${first[0]} payı ${inWords(share)}.`,
      'Orta',
      impact,
      'Vade ve kredi limitini yakından izleyin; ilişkiyi sözleşmeye bağlayın.',
    );
    if (noun === 'satış')
      out.advise(
        'Satışı daha çok müşteriye yaymak için yeni müşteri hedefi koyun.',
        impact,
        'Bu çeyrek',
        'Yüksek',
      );
  }
  return out.section;
}
