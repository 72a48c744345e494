import { once } from 'node:events';
import { createServer } from 'node:http';
import { fetchBulletin } from './fetch-bulletin';

let answer;
const standIn = createServer((_, response) => answer(response));
beforeAll(() => once(standIn.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => standIn.close().closeAllConnections());

const ask = (TA_TCMB_TIMEOUT_MS = 25_000) =>
  fetchBulletin(
    { TA_TCMB_URL: `http://127.0.0.1:${standIn.address().port}/`, TA_TCMB_TIMEOUT_MS },
    '2025-03-28',
  );

const bulletin = (date, rate) =>
  `<Tarih_Date Tarih="${date}"><Currency Kod="USD"><Unit>1</Unit><ForexBuying>${rate}</ForexBuying></Currency></Tarih_Date>`;

test('a bulletin with a single currency is read', async () => {
  answer = (response) => response.end(bulletin('28.03.2025', '37.7656'));
  expect(await ask()).toEqual({ date: '2025-03-28', rates: [{ currency: 'USD', rate: 37_765_600n }] });
});

test.each([
  ['a web page', '<html><body>Bakımdayız</body></html>'],
  ['nothing', ''],
  ['half a bulletin', bulletin('28.03.2025', '37.7656').slice(0, -13)],
  ["another day's bulletin", bulletin('27.03.2025', '37.7656')],
  ['a decimal comma', bulletin('28.03.2025', '37,7656')],
  ['a rate of zero', bulletin('28.03.2025', '0')],
])('%s gives no rates', async (_, body) => {
  answer = (response) => response.end(body);
  await expect(ask()).rejects.toThrow('28.03.2025 tarihli bir kur bülteni değil');
});

test.each([
  ['an error', (response) => response.writeHead(500).end(), '500 koduyla'],
  ['a redirect', (response) => response.writeHead(302, { location: '/other' }).end(), '302 koduyla'],
  ['a huge reply', (response) => response.end(' '.repeat(300_000)), 'fazla büyük'],
  ['a dropped connection', (response) => response.destroy(), 'ulaşılamadı'],
])('%s is named', async (_, behaviour, says) => {
  answer = behaviour;
  await expect(ask()).rejects.toThrow(says);
});

test('a reply that never ends is given up', async () => {
  answer = (response) => response.write('<Tarih_Date');
  await expect(ask(50)).rejects.toThrow('zamanında yanıt vermedi');
});

test('with the setting off, it says so', async () => {
  await expect(fetchBulletin({ TA_TCMB_URL: 'off', TA_TCMB_TIMEOUT_MS: 1 }, '2025-03-28')).rejects.toThrow(
    'kapalı',
  );
});
