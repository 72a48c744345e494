import type { Column } from '@ta/table-reader';
import { countInWords } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Meaning } from '../meanings';
import type { Sheet } from '../sheet';

const FNV_PRIME = 16_777_619;
const SLOT_BITS = 20;

/** These are blank in many an ordinary row. */
const OFTEN_BLANK: Meaning[] = [
  'returns',
  'expense',
  'kind',
  'status',
  'payment',
  'cancelled',
  'credit',
  'side',
  'currency',
];

/** Each column in turn rules out the rows whose hash so far is theirs alone, and the few that are left are compared whole. */
function countRepeats({ table: { columns, lines }, rows }: Sheet): number {
  if (columns.length < 3) return 0;
  const hashes = new Int32Array(rows);
  const counts = new Uint8Array(2 ** SLOT_BITS);
  const slotOf = (row: number): number => Math.imul(hashes[row] ?? 0, FNV_PRIME) >>> (32 - SLOT_BITS);
  let suspects = lines.map((_, row) => row);
  for (const { values } of columns) {
    counts.fill(0);
    suspects.forEach((row) => {
      const value = values[row] ?? '';
      let hash = hashes[row] ?? 0;
      for (let at = 0; at < value.length; at++) hash = Math.imul(hash ^ value.charCodeAt(at), FNV_PRIME);
      hashes[row] = hash;
      const slot = slotOf(row);
      counts[slot] = counts[slot] ? 2 : 1;
    });
    suspects = suspects.filter((row) => counts[slotOf(row)] === 2);
  }
  const keys = suspects.map((row) => columns.map(({ values }) => values[row]).join('\t'));
  return keys.length - new Set(keys).size;
}

/** The score is the share of rows that are whole, readable and not repeated. It is 100 only if all are. */
export function quality(sheet: Sheet): { score: number; section: Section } {
  const { table, columns, rows } = sheet;
  // In a cash book each row is either income or expense.
  const optional = columns.expense ? [...OFTEN_BLANK, 'amount'] : OFTEN_BLANK;
  const meant = (Object.keys(columns) as Meaning[]).flatMap((meaning): Column[] =>
    columns[meaning] && !optional.includes(meaning) ? [columns[meaning]] : [],
  );
  const faulty = new Set(table.problems.map(({ line }) => line));
  const dropped = table.problems.filter(({ header }) => header === null).length;
  const gappy = meant.filter(({ values }) => values.includes(null));
  const incomplete = table.lines.filter(
    (line, row) => !faulty.has(line) && gappy.some(({ values }) => values[row] === null),
  ).length;
  const repeats = countRepeats(sheet);
  const score = Math.max(0, Math.floor(100 * (1 - (faulty.size + incomplete + repeats) / (rows + dropped))));

  const out = new SectionWriter();
  out.calculated('Veri kalitesi: eksiksiz, okunabilen ve yinelenmeyen satırların payı.');
  if (faulty.size > 0) {
    out.caution(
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
