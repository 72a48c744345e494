import type { Column } from '@ta/table-reader';
import { countInWords } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Meaning } from '../meanings';
import type { Sheet } from '../sheet';

const FNV_PRIME = 16_777_619;

/** These are blank in many an ordinary row. */
const OFTEN_BLANK: Meaning[] = ['returns', 'expense', 'kind', 'status', 'currency'];

/** Rows are compared whole only where their hashes meet, which spares building a key for each. */
function countRepeats({ table: { columns }, rows }: Sheet): number {
  if (columns.length < 3) return 0;
  const hashes = new Int32Array(rows);
  for (const { values } of columns) {
    values.forEach((value, row) => {
      let hash = hashes[row] ?? 0;
      for (let at = 0; value && at < value.length; at++)
        hash = Math.imul(hash ^ value.charCodeAt(at), FNV_PRIME);
      hashes[row] = hash;
    });
  }
  const shared = new Set(hashes.toSorted().filter((hash, index, sorted) => hash === sorted[index - 1]));
  const keys: string[] = [];
  hashes.forEach((hash, row) => {
    if (shared.has(hash)) keys.push(columns.map(({ values }) => values[row]).join('\t'));
  });
  return keys.length - new Set(keys).size;
}

/** The score is the share of rows that are whole, readable and not repeated. It is 100 only if all are. */
export function quality(sheet: Sheet): { score: number; section: Section } {
  const { table, columns, rows } = sheet;
  const meant = (Object.keys(columns) as Meaning[]).flatMap((meaning): Column[] =>
    columns[meaning] && !OFTEN_BLANK.includes(meaning) ? [columns[meaning]] : [],
  );
  const faulty = new Set(table.problems.map(({ line }) => line));
  const dropped = table.problems.filter(({ header }) => header === null).length;
  const incomplete = table.lines.filter(
    (line, row) => !faulty.has(line) && meant.some(({ values }) => values[row] === null),
  ).length;
  const repeats = countRepeats(sheet);
  const score = Math.max(0, Math.floor(100 * (1 - (faulty.size + incomplete + repeats) / (rows + dropped))));

  const out = new SectionWriter();
  out.calculated('Veri kalitesi: eksiksiz, okunabilen ve yinelenmeyen satırların payı.');
  if (faulty.size > 0) {
    out.summarise(
      `${countInWords(faulty.size)} satırda okunamayan değer var; bu değerler hesaplara katılmadı.`,
    );
    out.advise('Okunamayan değerleri düzeltip dosyayı yeniden yükleyin.', 'Yüksek', 'Hemen', 'Düşük');
  }
  if (incomplete > 0)
    out.insight('warn', `${countInWords(incomplete)} satırda, analizde kullanılan sütunlardan biri boş.`);
  if (repeats > 0)
    out.insight(
      'warn',
      `${countInWords(repeats)} satır bir başkasının aynısı; hesaplara katıldı, mükerrer olabilir.`,
    );
  if (score < 80)
    out.risk(
      'Eksik ya da hatalı veri sonuçları yanıltabilir.',
      'Orta',
      'Orta',
      'Kaynak kayıtları tamamlayın.',
    );
  return { score, section: out.section };
}
