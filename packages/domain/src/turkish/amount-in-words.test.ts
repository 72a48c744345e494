import { money } from '../numbers/decimal';
import { amountInWords } from './amount-in-words';

it.each([
  ['0', 'SIFIR TL'],
  ['0.50', 'SIFIR TL ELLİ KURUŞ'],
  ['1100', 'BİNYÜZ TL'],
  ['101000', 'YÜZBİRBİN TL'],
  ['1001000', 'BİRMİLYONBİN TL'],
  ['63930.01', 'ALTMIŞÜÇBİNDOKUZYÜZOTUZ TL BİR KURUŞ'],
  ['2000000215', 'İKİMİLYARİKİYÜZONBEŞ TL'],
])('writes %s in words', (amount, words) => {
  expect(amountInWords(money.parse(amount))).toBe(`YALNIZ ${words}`);
});
