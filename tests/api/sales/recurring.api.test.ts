import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';

const platform = usePlatform({ TA_RECURRING_INTERVAL_MS: '100' });
const RECURRENCES = '/api/sales/recurrences';

async function repeat(kind, schedule) {
  platform.setClock('2026-01-05T09:00:00Z');
  const owner = await platform.register();
  const party = await owner.addParty('Çam Market', ['customer', 'supplier']);
  const item = await owner.addItem('Bakım', { kind });
  if (kind === 'goods') await owner.buy(party, '2026-01-05', [[item, '1', '50']]);
  const invoice = await owner.sell(party, '2026-01-05', [[item, '1', '100']]);
  const recurrence = await owner.post(RECURRENCES, {
    documentId: invoice.id,
    frequency: 'weekly',
    firstDate: '2026-01-12',
    issue: true,
    ...schedule,
  });
  const state = async () => (await owner.get(RECURRENCES)).items[0];
  const invoices = async () => (await owner.get('/api/sales/invoices?direction=sale&sort=date')).items;
  return { owner, party, item, invoice, recurrence, state, invoices };
}

describe('a recurring invoice', () => {
  it("is issued once for each period that has come in the company's zone, until its last date", async () => {
    const { owner, state, invoices } = await repeat('service', { lastDate: '2026-01-26' });
    platform.setClock('2026-01-11T21:30:00Z');
    await eventually(async () => expect(await state()).toMatchObject({ made: 1, nextDate: '2026-01-19' }));

    platform.setClock('2026-01-30T09:00:00Z');
    await eventually(async () => expect(await state()).toMatchObject({ made: 3, nextDate: null }));
    expect((await invoices()).map(({ date, totals }) => `${date} ${totals.payable}`)).toEqual([
      '2026-01-05 120.00',
      '2026-01-12 120.00',
      '2026-01-30 120.00',
      '2026-01-30 120.00',
    ]);
    expect((await owner.get('/api/accounting/reconciliation')).ok).toBe(true);
  });

  it('says why it cannot be issued, and goes on once it can', async () => {
    const { owner, party, item, state } = await repeat('goods');
    platform.setClock('2026-01-12T09:00:00Z');
    await eventually(async () => expect((await state()).problem).toContain('stok yetersiz'));
    await owner.buy(party, '2026-01-12', [[item, '5', '50']]);
    await eventually(async () => expect(await state()).toMatchObject({ made: 1, problem: null }));
  });

  it('does not repeat an invoice that has been cancelled', async () => {
    const { owner, invoice, state, invoices } = await repeat('service');
    await owner.post(`/api/sales/documents/${invoice.id}/cancel`, { reason: 'Fiyat yanlış' });
    platform.setClock('2026-01-12T09:00:00Z');
    await eventually(async () => expect((await state()).problem).toContain('iptal edildi'));
    expect(await invoices()).toHaveLength(1);
  });

  it('can leave drafts, can be stopped, and cannot start in the past', async () => {
    const { owner, invoice, recurrence, invoices } = await repeat('service', { issue: false });
    platform.setClock('2026-01-12T09:00:00Z');
    await eventually(async () =>
      expect((await invoices()).map(({ status }) => status)).toEqual(['issued', 'draft']),
    );
    await owner.ok('DELETE', `${RECURRENCES}/${recurrence.id}`);
    expect((await owner.get(RECURRENCES)).total).toBe(0);

    const late = await owner.send('POST', RECURRENCES, {
      documentId: invoice.id,
      frequency: 'monthly',
      firstDate: '2026-01-11',
      issue: true,
    });
    expect(late.body.errors).toEqual([{ path: 'firstDate', message: 'İlk fatura tarihi geçmişte olamaz' }]);
  });
});
