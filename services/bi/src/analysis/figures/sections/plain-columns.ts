import { divideHalfUp } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import { countInWords, inWords, totalOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import { valuesOf, type Sheet } from '../sheet';

const MAX_COLUMNS = 8;
const HAS_NO_SUM =
  /\b(fiyat|price|oran|rate|kur|yil|year|yas|age|puan|score|bakiye|balance|ortalama|average|sira)/;

/** For a table that no rule recognises: what can be said of any column of numbers. */
export function plainColumns(sheet: Sheet): Section {
  const out = new SectionWriter();
  const columns = sheet.table.columns.filter(
    ({ kind, values }) => kind === 'number' && values.some((value) => value !== null),
  );
  out.summarise(`Tabloda ${countInWords(sheet.rows)} satır ve ${sheet.table.columns.length} sütun var.`);
  out.notComputable(
    'İş göstergeleri',
    'number',
    '"Tutar", "Stok", "Bakiye" ya da "Hedef" gibi tanınan bir sayı sütunu yok.',
  );

  for (const column of columns.slice(0, MAX_COLUMNS)) {
    const values = valuesOf(column);
    const { total, count } = totalOf(values);
    const unit = column.isPercent ? 'percent' : (column.currency ?? 'number');
    const known = values.filter((value) => value !== null);
    const [least, most] = [known.reduce((a, b) => (b < a ? b : a)), known.reduce((a, b) => (b > a ? b : a))];
    out.from(`${sheet.name}: ${column.header}`, sheet.reliabilityOf(values));
    if (!column.isPercent && !HAS_NO_SUM.test(wordsOf(column.header)))
      out.metric(`${column.header} toplamı`, { value: total, unit });
    out.metric(`${column.header} ortalaması`, { value: divideHalfUp(total, BigInt(count)), unit });
    out.insight(
      'info',
      `${column.header}: en düşük ${inWords({ value: least, unit })}, en yüksek ${inWords({ value: most, unit })}.`,
    );
  }
  if (columns.length > 0)
    out.calculated('Sayı sütunlarının toplamı, ortalaması, en düşük ve en yüksek değeri bulundu.');
  return out.section;
}
