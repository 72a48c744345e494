import type { Column } from '@ta/table-reader';
import { countInWords } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Meaning } from '../meanings';
import type { Sheet } from '../sheet';

/** These are blank in many an ordinary row. */
const OFTEN_BLANK: Meaning[] = ['returns', 'expense', 'kind', 'status', 'currency'];

function countRepeats({ table, rows }: Sheet): number {
  if (table.columns.length < 3) return 0;
  const seen = new Set(table.lines.map((_, row) => table.columns.map(({ values }) => values[row]).join('\t')));
  return rows - seen.size;
}

/** The score is the share of rows that are whole, readable and not repeated. It is 100 only if all are. */
export function quality(sheet: Sheet): { score: number; section: Section } {
  const { table, columns, rows } = sheet;
  const meant = (Object.keys(columns) as Meaning[]).flatMap((meaning): Column[] =>
    columns[meaning] && !OFTEN_BLANK.includes(meaning) ? [columns[meaning]] : [],
  );
  const faulty = new Set(table.problems.map(({ line }) => line));
  const dropped = table.problems.filter(({ header }) => header === null).length;
  const incomplete = table.lines.filter((line, row) => !faulty.has(line) && meant.some(({ values }) => values[row] === null)).length;
  const repeats = countRepeats(sheet);
  const score = Math.max(0, Math.floor(100 * (1 - (faulty.size + incomplete + repeats) / (rows + dropped))));

  const out = new SectionWriter();
  out.calculated('Veri kalitesi: eksiksiz, okunabilen ve yinelenmeyen satırların payı.');
  if (faulty.size > 0) {
    out.summarise(`${countInWords(faulty.size)} satırda okunamayan değer var; bu değerler hesaplara katılmadı.`);
    out.advise('Okunamayan değerleri düzeltip dosyayı yeniden yükleyin.', 'Yüksek', 'Hemen', 'Düşük');
  }
  if (incomplete > 0) out.insight('warn', `${countInWords(incomplete)} satırda, analizde kullanılan sütunlardan biri boş.`);
  if (repeats > 0) out.insight('warn', `${countInWords(repeats)} satır bir başkasının aynısı; hesaplara katıldı, mükerrer olabilir.`);
  if (score < 80) out.risk('Eksik ya da hatalı veri sonuçları yanıltabilir.', 'Orta', 'Orta', 'Kaynak kayıtları tamamlayın.');
  return { score, section: out.section };
}
