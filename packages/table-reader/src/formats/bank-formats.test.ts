import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContents } from '../read-contents';

async function rowsOf(name, contents) {
  const [{ columns, lines }] = (await readContents(name, Buffer.from(contents))).tables;
  return lines.map((_, row) => columns.map(({ values }) => values[row]));
}

const MT940 = `{1:F01ORNKTRISAXXX0000000000}{2:I940ORNKTRISXXXXN}{4:
:20:EKSTRE
:25:TR809999900000000000000001
:60F:D251230TRY100,
:61:2601021231CY1250,5NTRFNONREF//A1
:86:GELEN EFT IŞIK MARKET GIDA LIMITED SIRKETI FATURA NO SAT202600000
0012
ACIKLAMA
:62M:C251231TRY1150,50
-}
:20:EKSTRE
:25:TR809999900000000000000001
:60M:C251231TRY1150,50
:61:260102D7,50NCHG77
:86:051?00EFT?20UCRETI
:61:260102RD7,50NCHGNONREF
:62F:C260102TRY1150,50
:86:SON`;

describe('an MT940 statement', () => {
  it('gives each movement its day of booking, sign, text and balance', async () => {
    const rows = await rowsOf('ekstre.sta', MT940.replaceAll('\n', '\r\n'));
    expect(rows.map((row) => row.slice(0, 5))).toEqual([
      [
        '2025-12-31',
        'GELEN EFT IŞIK MARKET GIDA LIMITED SIRKETI FATURA NO SAT2026000000012 ACIKLAMA',
        '1250.50',
        '1150.50',
        'A1',
      ],
      ['2026-01-02', 'EFT UCRETI', '-7.50', '1143.00', '77'],
      ['2026-01-02', null, '7.50', '1150.50', null],
    ]);
  });

  it.each([
    [
      'does not add up',
      MT940.replace('1250,5', '1250,4'),
      '9. satırında kapanış bakiyesi 1.150,50, oysa hareketler 1.150,40',
    ],
    ['is cut short', MT940.split(':62F:')[0], 'kapanış bakiyesi olmadan bitiyor'],
    ['has a day that does not exist', MT940.replace('260102D', '260231D'), '14. satırında hareketin tarihi'],
  ])('is refused if it %s', async (_, text, message) => {
    await expect(rowsOf('ekstre.txt', text)).rejects.toThrow(message);
  });
});

describe('a file with an Excel name', () => {
  it('may be a web page, with merged cells, entities, a frame of tables and unclosed tags', async () => {
    const page = `<html><head><style>td { color: red }</style></head><table><tr><td>
      <table><tr><td colspan=3>Hesap hareketleri</table>
      <table><tr><th>Tarih<th>A&ccedil;&#305;klama<th>Tutar
        <tr><td rowspan="2">26/08/2026-14:58:47<td>A &amp; B<br>Ltd.<td><b>1.250,00</b>&nbsp;TL
        <tr><td>Masraf<td>-7,50</table></td></tr></table>`;
    expect(await rowsOf('ekstre.xlsx', page)).toEqual([
      ['2026-08-26', 'A & B Ltd.', '1250.00'],
      [null, 'Masraf', '-7.50'],
    ]);
    await expect(rowsOf('ekstre.xls', '<html>Oturumunuz kapandı</html>')).rejects.toThrow('tablo bulunamadı');
  });

  it('may be of Excel 97-2003, and is refused with the remedy when that is damaged', async () => {
    const bytes = readFileSync(join(__dirname, 'excel-97.xls'));
    expect(await rowsOf('ekstre.xls', bytes)).toEqual([
      ['2026-12-03', 'Işık Market', '1250'],
      ['2026-12-04', 'EFT ücreti', '-7.5'],
    ]);
    await expect(rowsOf('ekstre.xls', bytes.subarray(0, 600))).rejects.toThrow('Farklı Kaydet');
  });
});
