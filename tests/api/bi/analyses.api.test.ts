import { Analysis, MAX_UPLOAD_BYTES } from '@ta/contracts';
import { extractText } from 'unpdf';
import { eventually } from '../../support/eventually';
import {
  hangs,
  hangsUp,
  MODEL_KEY,
  refuses,
  says,
  stalls,
  startModelStandIn,
} from '../../support/model-stand-in';
import { usePlatform } from '../../support/platform';
import { addMember, addRole } from '../../support/team';

const QUOTA = 20;
const settings = { TA_LIMIT_MODEL_ANALYSES: String(QUOTA) };
let model, owner, upload;

beforeAll(async () => {
  model = await startModelStandIn();
  Object.assign(settings, model.settings);
});
const platform = usePlatform(settings);
afterAll(() => model.stop());

const SALES = [
  'Tarih;Müşteri;Telefon;İşlem;Tutar',
  '05.10.2025;Işık Gıda;0555 000 00 00;Satış;1.200,50',
  '20.10.2025;Ege Ltd;;Satış;799,50',
  '03.11.2025;Işık Gıda;;Satış;3.000,00',
  '15.11.2025;Ege Ltd;;İade;500,00',
].join('\r\n');

async function post(client, path, body, headers = {}) {
  const response = await fetch(client.url + path, {
    method: 'POST',
    body,
    headers: { cookie: client.cookie, ...headers },
  });
  return { status: response.status, body: await response.json() };
}

function formOf(files, fields = {}) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append('files', new Blob([content]), name);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

const start = (client, files, fields?, headers?) =>
  post(client, '/api/bi/analyses', formOf(files, fields), headers);
const optIn = (client, optedIn) => client.ok('PUT', '/api/bi/model/opt-in', { optedIn });

const ended = (client, { body }) =>
  eventually(async () => {
    const analysis = await client.get(`/api/bi/analyses/${body.id}`);
    expect(analysis.status).not.toBe('running');
    return Analysis.parse(analysis);
  });

async function resultWhenModel(answer, fields = {}) {
  model.answer = answer;
  return (await ended(owner, await start(owner, {}, { uploads: upload.id, ...fields }))).result;
}

const totalOf = (result) => result.key_metrics.find(({ metric }) => metric === 'Toplam satış').current;

/** Services read their settings when they start. */
const restartWith = (changes) => platform.whileDown('bi', () => platform.changeSettings(changes));

beforeAll(async () => {
  owner = await platform.register();
  await optIn(owner, true);
  ({ body: upload } = await post(owner, '/api/bi/uploads?name=ekim.csv', SALES, {
    'content-type': 'application/octet-stream',
  }));
});
beforeEach(() => (model.requests.length = 0));

test('a company that has not opted in gets the computed report, once, and nothing leaves', async () => {
  const client = await platform.register();
  const send = () =>
    start(client, { 'Satışlar.csv': SALES }, { type: 'satis' }, { 'idempotency-key': 'bir' });
  const started = await send();
  expect(started).toMatchObject({
    status: 201,
    body: { status: 'running', progress: 25, title: 'Satışlar.csv' },
  });
  expect((await send()).body.id).toBe(started.body.id);

  const { id, progress, result } = await ended(client, started);
  expect([progress, totalOf(result), result.model.status, result.confidence_score]).toEqual([
    100,
    '4500.00',
    'off',
    95,
  ]);
  expect(model.requests).toEqual([]);
  expect((await client.get('/api/bi/analyses?q=satis')).items).toMatchObject([{ id, status: 'completed' }]);

  const pdf = await fetch(`${client.url}/api/bi/analyses/${id}/pdf`, { headers: { cookie: client.cookie } });
  const { text } = await extractText(new Uint8Array(await pdf.arrayBuffer()), { mergePages: true });
  for (const expected of ['Satış analizi', '₺4.500,00', 'Işık Gıda', 'Hesaplanamadı', 'Aylara göre satış'])
    expect(text).toContain(expected);

  await client.ok('DELETE', `/api/bi/analyses/${id}`);
  expect((await client.get('/api/bi/analyses')).total).toBe(0);
});

test("an analysis and an upload are their author's alone", async () => {
  const { id } = await ended(owner, await start(owner, {}, { uploads: upload.id, useModel: 'false' }));
  expect(model.requests).toEqual([]);
  const colleague = await addMember(owner, platform.mailbox, (await addRole(owner, [])).id);
  for (const other of [colleague, await platform.register()]) {
    expect((await other.get('/api/bi/analyses')).items).toEqual([]);
    for (const [method, tail] of [
      ['GET', ''],
      ['GET', '/pdf'],
      ['DELETE', ''],
    ])
      expect((await other.send(method, `/api/bi/analyses/${id}${tail}`)).status).toBe(404);
    expect((await start(other, {}, { uploads: upload.id })).body.code).toBe('upload/expired');
  }
});

test.each([
  ['Analiz için en az 1 dosya yüklemelisiniz.', {}, {}],
  [
    'büyük.csv dosyası çok büyük. Maksimum 10MB olmalı.',
    { 'büyük.csv': new Uint8Array(MAX_UPLOAD_BYTES + 1) },
    {},
  ],
  ['a.docx desteklenmeyen format. Desteklenen: PDF, TXT, CSV, JSON, XLSX', { 'a.docx': 'x' }, {}],
  ['Prompt boş olamaz', { 'a.csv': SALES }, { prompt: '  ' }],
  [
    'Bir analizde en fazla 5 dosya kullanılabilir.',
    Object.fromEntries([...'abcdef'].map((name) => [`${name}.csv`, SALES])),
    {},
  ],
])('a request is refused with "%s"', async (detail, files, fields) => {
  expect(await start(owner, files, fields)).toMatchObject({ status: 400, body: { detail } });
});

test('a form is refused when it is cut short, or sent to a route that takes JSON', async () => {
  const half = '--x\r\nContent-Disposition: form-data; name="files"; filename="a.csv"\r\n\r\nTarih';
  expect(
    (await post(owner, '/api/bi/analyses', half, { 'content-type': 'multipart/form-data; boundary=x' })).body
      .code,
  ).toBe('request/malformed');
  expect((await post(owner, '/api/bi/analysis-previews', formOf({}, { uploads: upload.id }))).status).toBe(
    415,
  );
});

test('an unreadable file fails its analysis, naming the file and the cause', async () => {
  expect(await ended(owner, await start(owner, { 'boş.csv': '' }))).toMatchObject({
    status: 'failed',
    progress: 0,
    error: 'boş.csv: Dosya boş.',
    result: null,
  });
});

test('the model gets just what the preview shows, masked, and its words come back with the names', async () => {
  const question = { uploads: upload.id, type: 'satis', prompt: 'ışık gıda 0555 000 00 00 nasıl?' };
  const preview = await owner.post('/api/bi/analysis-previews', question);
  const result = await resultWhenModel(
    says({
      executive_summary: 'Satış 4.500 TL oldu ve %25 büyüdü.',
      answer: '[Ad-A] en büyük müşteriniz.',
      risks: [
        {
          risk: 'Bağımlılık var.',
          probability: 'Yüksek',
          impact: 'belirsiz',
          mitigation: 'Yayılın.',
          score: 99,
        },
      ],
    }),
    question,
  );

  expect(model.requests).toEqual([
    {
      model: 'deneme-modeli',
      max_tokens: 4000,
      temperature: 0.1,
      response_format: { type: 'json_object' },
      messages: [
        { role: 'system', content: preview.instructions },
        { role: 'user', content: preview.data },
      ],
    },
  ]);
  expect(preview.data).toContain('[Ad-A] [gizli] nasıl?');
  expect(preview.data).not.toMatch(/Gıda|Ege|0555|1\.200,50/);
  expect(result).toMatchObject({
    executive_summary: 'Satış 4.500 TL oldu ve %25 büyüdü.',
    answer: 'Işık Gıda en büyük müşteriniz.',
    model: { status: 'used', name: 'deneme-modeli' },
    calibration: { summary_by_model: true, json_repaired: false, dropped_statements: 0 },
  });
  expect(result.risks.at(-1)).toMatchObject({ by: 'model', impact: 'Orta', score: 6 });
  expect(result.recommendations.length).toBeGreaterThan(0);
});

test('invented figures appear nowhere, even when the prompt suggests them', async () => {
  const made = 'Satışlar 5200, marj %31.';
  const result = await resultWhenModel(
    says({
      executive_summary: made,
      answer: made,
      insights: [made, 'Toplam ₺4.500,00.'],
      recommendations: [{ action: made }],
      risks: [{ risk: 'Düşüş', mitigation: made }],
      next_steps: [made],
      key_metrics: [{ metric: 'Satış', current: 5200 }],
      confidence_score: 31,
    }),
    { prompt: 'Satış 5200, marj %31 mi?' },
  );
  expect(JSON.stringify(result)).not.toMatch(/5200|31/);
  expect(result).toMatchObject({
    answer: null,
    calibration: { dropped_statements: 6, summary_by_model: false },
  });
  expect(result.insights[0]).toMatchObject({ text: 'Toplam ₺4.500,00.', by: 'model' });
  expect(result.executive_summary).toContain('₺4.500,00');
});

test.each([
  ['fenced', '```json\n{"executive_summary": "İyi gidiyor.",}\n```'],
  ['truncated', '{"executive_summary": "İyi gidiyor.", "insights": ["Toplam 4'],
])('a %s reply is repaired', async (_, text) => {
  const result = await resultWhenModel(says(text));
  expect(result).toMatchObject({ executive_summary: 'İyi gidiyor.', calibration: { json_repaired: true } });
  expect(result.insights.filter(({ by }) => by === 'model')).toEqual([]);
});

const FAULTS = [
  [
    'Geçersiz API anahtarı. Lütfen ayarları kontrol edin.',
    'API anahtarınızı kontrol edin',
    refuses(401, 'invalid_api_key'),
  ],
  [
    'API kotası doldu. Lütfen daha sonra tekrar deneyin.',
    'API kotanız dolmuş, ödeme yapın',
    refuses(429, 'insufficient_quota'),
  ],
  [
    'Çok fazla istek gönderildi. Lütfen bekleyin.',
    'Çok fazla istek, biraz bekleyin',
    refuses(429, 'rate_limit_exceeded'),
  ],
  [
    'Ağ bağlantısı hatası. İnternet bağlantınızı kontrol edin.',
    'İnternet bağlantınızı kontrol edin',
    hangsUp,
  ],
  ['Analiz sırasında bir hata oluştu', 'Model adını ve adresini kontrol edin', refuses(500, null)],
];

test.each([...FAULTS, ['Modelin yanıtı okunamadı.', null, says('{"executive_summary": "Satışlar 5200')]])(
  'a failure says "%s", and leaves the computed figures with no score',
  async (error, suggestion, answer) => {
    const result = await resultWhenModel(answer);
    expect(result).toMatchObject({ model: { status: 'failed', error }, confidence_score: null });
    expect(totalOf(result)).toBe('4500.00');
    expect(model.requests).toHaveLength(1);
    expect(JSON.stringify(result)).not.toContain(MODEL_KEY);
    if (suggestion) expect(await owner.post('/api/bi/model/tests')).toEqual({ state: 'error', suggestion });
  },
);

test('a connection test is small, and one that passed is not repeated at once', async () => {
  model.answer = says({ durum: 'tamam' });
  for (let turn = 0; turn < 2; turn++)
    expect((await owner.post('/api/bi/model/tests')).state).toBe('connected');
  expect(model.requests).toMatchObject([{ max_tokens: 50, response_format: { type: 'json_object' } }]);
});

test('progress stands at 50 while the model thinks, and a stop still saves the computed report', async () => {
  model.answer = hangs;
  const started = await start(owner, {}, { uploads: upload.id });
  await eventually(() => expect(model.requests).toHaveLength(1));
  expect(await owner.get(`/api/bi/analyses/${started.body.id}`)).toMatchObject({
    status: 'running',
    progress: 50,
  });
  await restartWith({});
  const { result } = await ended(owner, started);
  expect([totalOf(result), result.model.status]).toEqual(['4500.00', 'failed']);

  // As a crash would have left it.
  await platform
    .collection('bi', 'analyses')
    .updateOne(
      { _id: started.body.id },
      { $set: { status: 'running', result: null, deadline: new Date(0) } },
    );
  expect(await ended(owner, started)).toMatchObject({
    status: 'failed',
    progress: 0,
    error: 'Analiz sırasında bir hata oluştu',
  });
});

test("a company's monthly quota holds for analyses started together, and the next month is new", async () => {
  platform.setClock('2030-01-10T09:00:00Z');
  const client = await platform.register();
  await optIn(client, true);
  await platform
    .collection('bi', 'modelUse')
    .updateOne({ _id: client.me.companyId }, { $set: { used: QUOTA - 1 } });
  const { body: file } = await post(client, '/api/bi/uploads?name=a.csv', SALES, {
    'content-type': 'application/octet-stream',
  });
  model.answer = says({ insights: ['İyi.'] });
  const both = await Promise.all(
    [1, 2].map(async () => ended(client, await start(client, {}, { uploads: file.id }))),
  );
  expect(both.map(({ result }) => result.model.error).sort()).toEqual([
    null,
    `Şirketinizin aylık ${QUOTA} yapay zekâ analizi hakkı doldu.`,
  ]);
  expect(model.requests).toHaveLength(1);

  await platform
    .collection('bi', 'modelUse')
    .updateOne({ _id: client.me.companyId }, { $set: { month: '2029-12' } });
  expect((await client.get('/api/bi/model')).quota).toEqual({ used: 0, limit: QUOTA });
});

test('a model that hangs, before or after its headers, is given up on', async () => {
  await restartWith({ TA_OPENAI_TIMEOUT_MS: '200' });
  for (const answer of [hangs, stalls])
    expect((await resultWhenModel(answer)).model.error).toBe(
      'Model zamanında yanıt vermedi. Lütfen tekrar deneyin.',
    );
});

test('with no key the computed report is the result', async () => {
  await restartWith({ TA_OPENAI_API_KEY: '' });
  const result = await resultWhenModel(hangs);
  expect([totalOf(result), result.model.status]).toEqual(['4500.00', 'off']);
  expect((await owner.post('/api/bi/model/tests')).suggestion).toMatch(/^OpenAI API anahtarı bulunamadı/);
  expect(model.requests).toEqual([]);
});
