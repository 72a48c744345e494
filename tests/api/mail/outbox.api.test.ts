import { usePlatform } from '../../support/platform';

const platform = usePlatform({ TA_PUBLIC_URL: 'https://erp.example.com/' });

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
    await platform.visitor().ok('GET', '/api/health');
    expect(token).toHaveLength(43);
  });
});
