import { abs } from '@ta/domain';
import type { Amounts } from '../amounts';
import { counted, countInWords, inWords } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Sheet } from '../sheet';

const MIN_ROWS = 8;

/** Tukey's far fence, and ten times the median, since ordinary sales have a long tail. Floats only place the fence. */
function fenceOf(all: Float64Array): number {
  const sorted = all.toSorted();
  const sizes = sorted.subarray(sorted.lastIndexOf(0) + 1);
  const at = (share: number): number => sizes[Math.floor((sizes.length - 1) * share)] ?? Infinity;
  return Math.max(at(0.75) + 3 * (at(0.75) - at(0.25)), 10 * at(0.5));
}

export function outliers(sheet: Sheet, amounts: Amounts): Section | null {
  const { values, count, unit, meanings, reliability } = amounts;
  if (count < MIN_ROWS) return null;
  const out = new SectionWriter('satis', 'risk').from(sheet.sourceOf(...meanings), reliability);
  const sizes = new Float64Array(values.length);
  values.forEach((value, row) => (sizes[row] = Math.abs(Number(value))));
  const fence = fenceOf(sizes);
  let [found, largest, line] = [0, 0n, 0];
  for (let row = 0; row < sizes.length; row++) {
    if ((sizes[row] ?? 0) <= fence) continue;
    const value = values[row] ?? 0n;
    found += 1;
    if (abs(value) > abs(largest)) [largest, line] = [value, sheet.table.lines[row] ?? 0];
  }
  out.metric('Olağan dışı kayıt', counted(found), { status: found > 0 ? 'orta' : 'iyi' });
  out.calculated(
    'Olağan dışı kayıt: hem ortancanın on katını hem de üst çeyreği, çeyrekler arası açıklığın üç katı kadar aşan tutarlar.',
  );
  if (found > 0) {
    out.insight(
      'warn',
      `${countInWords(found)} kayıt olağan dışı büyük. En büyüğü ${line}. satırda: ${inWords({ value: largest, unit })}.`,
    );
    out.advise(
      `${line}. satırdan başlayarak olağan dışı tutarları belgeleriyle karşılaştırın.`,
      'Orta',
      'Bu hafta',
      'Düşük',
    );
    out.risk(
      'Olağan dışı tutarlar yanlış girildiyse toplamları çarpıtır.',
      'Düşük',
      'Orta',
      'Kayıtları doğrulayıp analizi yineleyin.',
    );
  }
  return out.section;
}
