import { nameKeyOf } from '../parties/name-key';
import { partyMatcher } from './match-party';

const party = (code, name, taxNumber = null, phone = null) => ({
  code,
  name,
  nameKey: nameKeyOf(name),
  taxNumber,
  phone,
  email: null,
});
const match = partyMatcher([
  party('C00001', 'Işık Gıda A.Ş.', '1234567890'),
  party('C00002', 'Ali Yılmaz', null, '5321112233'),
  party('C00003', 'Nihai tüketici', '11111111111'),
  party('120.1', 'Zincir Kadıköy', '0123456789'),
  party('120.2', 'Zincir Beşiktaş', '0123456789'),
]);

test.each([
  ['a tax number under a new name', { name: 'Işık Holding', taxNumber: '1234567890' }, 'C00001'],
  ['a name however it is typed', { name: 'ISIK GIDA AS' }, 'C00001'],
  ['a renamed card by its code and phone', { code: 'C00002', name: 'Ali Y.', phone: '5321112233' }, 'C00002'],
  ['a branch by its name', { name: 'Zincir Beşiktaş', taxNumber: '0123456789' }, '120.2'],
  ['no namesake with another tax number', { name: 'Işık Gıda A.Ş.', taxNumber: '10000000146' }, undefined],
  ["nobody by another company's code", { code: 'C00002', name: 'Başka Firma' }, undefined],
  ['nobody by a stand-in tax number', { name: 'Veli', taxNumber: '11111111111' }, undefined],
  ['no other branch', { code: '120.3', name: 'Zincir Şişli', taxNumber: '0123456789' }, undefined],
])('a row finds %s', (_, row, code) => {
  expect(match(row)?.code).toBe(code);
});

test('a row that fits two cards, or takes the code of another firm, is refused', () => {
  expect(() => match({ name: 'Zincir', taxNumber: '0123456789' })).toThrow('120.1, 120.2');
  expect(() => match({ code: '120.1', name: 'Başka Firma' })).toThrow('Zincir Kadıköy');
});
