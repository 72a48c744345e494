import { randomUUID } from 'node:crypto';
import { usePlatform } from '../../support/platform';

const SALES = 'talep@example.com';
const platform = usePlatform({
  TA_PUBLIC_URL: 'https://erp.example.com/',
  TA_SALES_EMAIL: SALES,
  TA_DEMO: 'true',
});

describe('a mail with a link', () => {
  it('points at the configured address, and leaves its token in no database', async () => {
    const { me } = await platform.register();
    const { url, html, token } = await platform.mailbox.waitFor(me.email, 'doğrulayın');
    expect(url).toBe(`https://erp.example.com/verify?token=${token}`);
    expect(html).toContain(`href="${url}"`);

    const stored = [
      await platform.collection('mail', 'mail').find({ to: me.email }).toArray(),
      await platform.collection('identity', 'links').find({ subjectId: me.id }).toArray(),
      await platform.collection('identity', 'outbox').find({ companyId: me.companyId }).toArray(),
    ];
    expect(stored.map((records) => records.length)).not.toContain(0);
    expect(JSON.stringify(stored)).not.toContain(token);
  });

  it('is sent once the mail service is back', async () => {
    const { me } = await platform.whileDown('mail', () => platform.register());
    const { token } = await platform.mailbox.waitFor(me.email, 'doğrulayın');
    expect(await platform.visitor().post('/api/identity/verify', { token })).toEqual({ email: me.email });
  });
});

describe('a demo request', () => {
  async function mailFor(extra = {}) {
    const mark = randomUUID();
    await platform.visitor().post('/api/admin/demo-requests', {
      name: 'Deneme Ziyaretçi',
      email: 'ziyaretci@example.com',
      phone: '0555 000 00 00',
      employeeCount: '11-50',
      sector: 'insaat',
      ...extra,
      company: `${extra.company ?? 'Çınar Yapı'} ${mark}`,
    });
    return { mark, ...(await platform.mailbox.waitFor(SALES, mark)) };
  }

  it('becomes a mail to the sales inbox that lists every field', async () => {
    const { mark, subject, text, replyTo } = await mailFor();
    expect([subject, replyTo]).toEqual([`Yeni Demo Talebi - Çınar Yapı ${mark}`, 'ziyaretci@example.com']);
    expect(text).toContain(
      `Ad soyad: Deneme Ziyaretçi\nE-posta: ziyaretci@example.com\nTelefon: 0555 000 00 00\nŞirket: Çınar Yapı ${mark}\nÇalışan sayısı: 11-50\nSektör: İnşaat\nMesaj: Belirtilmedi\n`,
    );
    expect(text).toMatch(/Tarih: \d{1,2} \p{L}+ \d{4} \d\d:\d\d/u);
    expect(await platform.collection('mail', 'mail').findOne({ 'message.subject': subject })).toMatchObject({
      to: [SALES],
      message: { html: expect.stringContaining('Belirtilmedi') },
    });
  });

  it("keeps the visitor's text as text, in the body and in the headers", async () => {
    const { mark, to, subject, html } = await mailFor({
      company: 'A&B\r\nTo: baska@example.com',
      message: '<b>"Acil"</b>\narayın',
    });
    expect([to, subject]).toEqual([[SALES], `Yeni Demo Talebi - A&B To: baska@example.com ${mark}`]);
    expect(html).toContain('&#60;b&#62;&#34;Acil&#34;&#60;/b&#62;<br>arayın');
  });
});

test('on a public server the sample company cannot mail an invitation', async () => {
  const owner = await platform.register();
  await platform
    .collection('identity', 'companies')
    .updateOne({ _id: owner.me.companyId }, { $set: { isSample: true } });
  const { body } = await owner.send('POST', '/api/identity/invitations', {
    email: 'davetli@example.com',
    roleId: 'employee',
  });
  expect(body.code).toBe('invitation/sample-company');
});
