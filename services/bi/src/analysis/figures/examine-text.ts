import { countInWords } from './exact';
import { SectionWriter, type Findings } from './findings';

const MAX_PASSAGE_LENGTH = 400;
const MAX_CHARACTERS = 6000;
const QUOTED = 4;
const HAS_AMOUNT = /[₺$€%] ?\d|\d ?(?:[₺$€%]|TL|USD|EUR|lira)/;

/** Cut at a space, so that no number or identifier is left in half. */
const shorten = (passage: string): string =>
  passage.length > MAX_PASSAGE_LENGTH
    ? `${passage
        .slice(0, MAX_PASSAGE_LENGTH)
        .replace(/\S*$/, '')
        .replace(/[\d ()+-]*$/, '')} …`
    : passage;

/** The passages that fit, those with amounts first, in the text's own order. */
function passagesOf(text: string): string[] {
  const all = text
    .split(/\n|(?<=\p{L}[.!?]) +(?=\p{Lu})/u)
    .map((passage) => shorten(passage.trim()).replace(/[\s\p{Cc}]+/gu, ' '))
    .filter(Boolean);
  const chosen = new Set<string>();
  let room = MAX_CHARACTERS;
  for (const passage of [...all.filter((each) => HAS_AMOUNT.test(each)), ...all]) {
    if (passage.length > room || chosen.has(passage)) continue;
    chosen.add(passage);
    room -= passage.length;
  }
  return all.filter((passage) => chosen.delete(passage));
}

/** Prose has nothing to add up, so its amounts are quoted as they stand. */
export function examineText(name: string, text: string): Findings {
  const passages = passagesOf(text);
  const out = new SectionWriter();
  out.summarise(
    `Belge ${countInWords(text.split(/\s+/).filter(Boolean).length)} kelimelik bir metin; içinde tablo bulunamadı.`,
  );
  out.notComputable('Toplamlar ve eğilimler', 'number', 'Belgede tek ve düzenli bir tablo yok.');
  out.advise('Rakamların hesaplanması için veriyi CSV ya da XLSX olarak yükleyin.', 'Orta', 'Hemen', 'Düşük');
  for (const passage of passages.filter((each) => HAS_AMOUNT.test(each)).slice(0, QUOTED))
    out.insight('info', `Belgeden: “${passage}”`);
  return {
    reading: { name, rows: null, columns: [], warnings: [] },
    quality: null,
    sections: [out.section],
    names: [],
    passages,
  };
}
