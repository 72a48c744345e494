import { searchWords, sortKey } from '@ta/domain';
import { marksIn } from './marks';
import { Redactor } from './redactor';

const ALIAS = 'Anonim kişi 1';
const redactorOf = (marks, extra = {}) =>
  new Redactor(
    { kind: 'party', id: 'p1', marks: marksIn(marks).map((mark) => ({ ...mark, ...extra })) },
    [],
    ALIAS,
  );
const isik = redactorOf({ name: 'Işık Çiğdem', email: 'isik@example.com', phone: '0532 111 22 33' });

test.each([
  ['IŞIK ÇİĞDEM aradı', `${ALIAS} aradı`],
  ["isik  cigdem'in siparişi", `${ALIAS}'in siparişi`],
  ['+90 (532) 111-2233 ya da 05321112233', '[silindi] ya da [silindi]'],
  ['Isik@Example.com.', 'anonim-kisi-1-p1@anonim.invalid.'],
])('%s is recognised in any record', (text, redacted) => {
  expect(isik.redact({ _id: 'x', text })).toEqual({ text: redacted });
});

test.each(['Işık Çiğdemli', 'Işık', 'ali.isik@example.com', 'isik@example.com.tr', '8695321112233'])(
  '%s is somebody or something else',
  (text) => expect(isik.redact({ _id: 'x', text })).toEqual({}),
);

test('a product named after them keeps its name, inside their own draft too', () => {
  const name = 'Işık Çiğdem Zeytinyağı';
  expect(isik.redact({ _id: 'item', name })).toEqual({});
  const draft = {
    _id: 'd',
    partyId: 'p1',
    party: { name: 'Işık Çiğdem', taxOffice: 'Çekirge' },
    company: { name: 'Biz', taxOffice: 'Çekirge' },
    lines: [{ productId: 'item', name }],
  };
  expect(isik.redact(draft)).toEqual({ party: { name: ALIAS, taxOffice: null } });
});

test('the keys that a record is searched and sorted by follow its text, and a second run changes nothing', () => {
  const name = 'Işık Çiğdem';
  const record = { _id: 'x', partyId: 'p1', name, sortName: sortKey(name), words: searchWords(name, 'S1') };
  const changes = isik.redact(record);
  expect(changes).toEqual({ name: ALIAS, sortName: sortKey(ALIAS), words: ['s1', 'anonim', 'kisi', '1'] });
  expect(isik.redact({ ...record, ...changes })).toEqual({});
});

test.each([
  ['a lone word', redactorOf({ name: 'Sale' }), 'Sale'],
  ['a shared name', redactorOf({ name: 'Ali Kaya' }, { isShared: true }), 'Ali Kaya'],
])('%s changes only in their own records, and only where it names', (_, redactor, name) => {
  expect(redactor.redact({ _id: 'x', partyId: 'p2', partyName: name })).toEqual({});
  expect(redactor.redact({ _id: 'x', partyId: 'p1', partyName: name, direction: 'sale' })).toEqual({
    partyName: ALIAS,
  });
});

test('a name is text and not a pattern, and a placeholder tax number marks nobody', () => {
  const odd = redactorOf({ name: 'A.* (B) [c]\\', number: '11111111111' });
  expect(odd.redact({ _id: 'x', text: 'Ali B c 11111111111' })).toEqual({});
  expect(odd.redact({ _id: 'x', text: 'A.* (B) [c]\\' })).toEqual({ text: ALIAS });
});
