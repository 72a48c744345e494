import { KnownNumbers } from './known-numbers';
import { Mask } from './mask';
import { readReply } from './read-reply';

describe('a statement of the model', () => {
  const known = new KnownNumbers(
    '05.10.2026 – 31.10.2026: 4 kayıt, ₺4.500,00 ve ₺1.248.300,40; büyüme %25,00; pay %93,34; Ekim 2026; ürün K-5200',
  );

  test.each([
    'Satışlar iyi gidiyor; bir müşteri öne çıkıyor.',
    'Toplam 4.500 TL, yani ₺4.500,00 ya da 4500.00 lira.',
    'Toplam 4,5 bin TL; diğeri 1,25 milyon.',
    'Büyüme %25, yüzde 25 ya da 25%; pay %93,3 ya da %93.',
    '31.10.2026 itibarıyla Ekim 2026 içinde 4 kayıt var; K-5200 önde.',
  ])('may repeat or round a fact: %s', (statement) => expect(known.cover(statement)).toBe(true));

  test.each([
    'Satışlar 5200.',
    'Satışlar TL5200.',
    'Marj %31.',
    'Marj %4.',
    'Kâr 25 TL.',
    'Kâr ₺4.',
    'Toplam $4.500,00.',
    'Toplam 4.500 euro.',
    'Marj otuz bir puan.',
    'Beş yüz müşteri var.',
    'Toplam 5 bin TL.',
    'Toplam 4,5 milyon TL.',
    'Toplam 4.501 TL.',
    'Marj yüzde otuz bir.',
    'Satış beş bin iki yüz lira.',
    'Satış iki katına çıktı.',
    '01.11.2026 günü satış oldu.',
    'Satış ５２００.',
  ])('may not bring its own number: %s', (statement) => expect(known.cover(statement)).toBe(false));
});

describe('the mask', () => {
  const mask = new Mask(['Işık (Gıda) Ltd.', 'Ali', '12']);

  test('swaps names for aliases and back, whatever their case', () => {
    const hidden = mask.hide('IŞIK (GIDA) LTD. ve ali, Aliağa’da 12 kayıt');
    expect(hidden).toBe('[Ad-A] ve [Ad-B], Aliağa’da 12 kayıt');
    expect(mask.restore(hidden)).toBe('Işık (Gıda) Ltd. ve Ali, Aliağa’da 12 kayıt');
  });

  test.each([
    'ali@example.com',
    '11111111110',
    '111 111 1114',
    '0555.000.00.00',
    'TR33 0006 1005 1978 6457 8413 26',
    '+90 555 000 00 00',
    '0 (555) 000 00 00',
    '4111 1111 1111 1111',
  ])('removes %s', (identifier) =>
    expect(mask.hide(`Bilgi: ${identifier}, ₺5.550.000.000,00`)).toBe('Bilgi: [gizli], ₺5.550.000.000,00'),
  );
});

describe('a reply', () => {
  test.each([
    ['in a code fence, with a trailing comma', '```json\n{"insights": ["Bir", "İki",],}\n```'],
    ['between remarks', 'Rapor:\n{"insights": ["Bir", "İki"]}\nUmarım yardımcı olur.'],
    ['cut off inside a number', '{"insights": ["Bir", "İki", "Toplam 4.5'],
    ['cut off inside a key', '{"insights": ["Bir", "İki"], "risks": [{"ri'],
  ])('is repaired when it is %s', (_, text) => {
    expect(readReply(text)).toMatchObject({
      isRepaired: true,
      commentary: { insights: ['Bir', 'İki'], risks: [] },
    });
  });

  test.each(
    [
      '',
      'Üzgünüm, yapamam.',
      '{"executive_summary": "Satışlar 52',
      '[]',
      '{"key_metrics": [1]}',
      '['.repeat(50_000),
    ].map((text, index) => [index, text]),
  )('with nothing usable is refused (%i)', (_, text) => expect(readReply(text)).toBeNull());
});
