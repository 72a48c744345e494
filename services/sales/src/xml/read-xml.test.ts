import { findAll, readXml, textAt, XML_LIMITS } from './read-xml';

const read = (text: string) => readXml(Buffer.from(text));
const PLAIN = '<Fatura xmlns="urn:a"><Satir birim="C62">Çığ &amp; &#350;iş</Satir></Fatura>';
const TURKISH_BYTES = { Ç: 0xc7, ı: 0xfd, ğ: 0xf0, ş: 0xfe };
const inTurkishCodePage = (text: string) =>
  Buffer.from([...text].map((c) => TURKISH_BYTES[c] ?? c.charCodeAt(0)));

test.each([
  [
    'a prefix',
    Buffer.from(
      '<x:Fatura xmlns:x="urn:a"><y:Satir xmlns:y="urn:a" birim="C62"> <![CDATA[Çığ &]]> Şiş\r\n</y:Satir></x:Fatura>',
    ),
  ],
  ['a byte order mark', Buffer.from(`\uFEFF<?xml version="1.0"?>${PLAIN}`)],
  ['UTF-16', Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${PLAIN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(PLAIN, 'utf16le').swap16()],
  ['a declared code page', inTurkishCodePage(`<?xml version="1.0" encoding="ISO-8859-9"?>${PLAIN}`)],
  [
    'a declaration that an editor outdated',
    inTurkishCodePage(`<?xml version="1.0" encoding="UTF-8"?>${PLAIN}`),
  ],
  ['a stylesheet instruction', Buffer.from(`<?xml-stylesheet href="a.xslt"?><!-- <!DOCTYPE --> ${PLAIN}`)],
])('a file with %s reads the same', (_, bytes) => {
  expect(readXml(bytes)).toEqual(read(PLAIN));
  expect(textAt(readXml(bytes), 'Satir')).toBe('Çığ & Şiş');
});

test('a path finds every element on it, in order', () => {
  const root = read('<a><b><c/><c>1</c></b><b><c>2</c></b></a>');
  expect(findAll(root, 'b/c').map(({ text }) => text)).toEqual(['', '1', '2']);
  expect([textAt(root, 'b/c'), textAt(root, 'b/d')]).toEqual(['1', null]);
});

const nested = (depth: number) => '<a>'.repeat(depth) + '</a>'.repeat(depth);

test.each([
  ['a DTD', '<!DOCTYPE a><a/>', 'DTD'],
  ['an entity', '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 'DTD'],
  ['a missing end', '<a>\n<b>1</b>', '2. satır'],
  ['no XML', '%PDF-1.7', 'XML değil'],
  ['nothing', ' ', 'boş'],
  ['one level too many', nested(XML_LIMITS.depth + 1), 'iç içe'],
  ['more levels than the stack', nested(50_000), 'iç içe'],
  ['too many tags', `<a>${'<b/>'.repeat(XML_LIMITS.tags)}</a>`, 'etiket'],
  ['too many bytes', ' '.repeat(XML_LIMITS.megabytes * 1024 * 1024 + 1), 'MB'],
])('a file with %s is refused with the cause', (_, text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
