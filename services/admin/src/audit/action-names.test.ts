import { DocumentType } from '@ta/contracts';
import { nameAction } from './action-names';

test.each(DocumentType.options)("the operator's log names each step of a %s", (type) => {
  for (const step of ['drafted', 'redrafted', 'discarded', 'issued', 'cancelled'])
    expect(nameAction('sales', `${type}.${step}`)).not.toMatch(/işlem/);
});

test.each([
  ['period.closed', 'Dönem kapatıldı'],
  ['period.reopened', 'Dönem yeniden açıldı'],
  ['cheque.bounced', 'Çek karşılıksız çıktı'],
  ['cheque.collected', 'Çek tahsil edildi'],
  ['payment.allocated', 'Tahsilat ya da ödeme belgelerden düşüldü'],
  ['paper.mailed', 'Belge e-postayla gönderildi'],
  ['attachment.added', 'Dosya eki eklendi'],
  ['attachment.removed', 'Dosya eki kaldırıldı'],
  ['recurrence.started', 'Tekrarlayan fatura başlatıldı'],
  ['recurrence.stopped', 'Tekrarlayan fatura durduruldu'],
])('%s reads "%s"', (action, name) => {
  expect(nameAction('sales', action)).toBe(name);
});

test('an unknown action gets a general Turkish phrase', () => {
  expect(nameAction('sales', 'invoice.teleported')).toBe('Fatura işlemi');
  expect(nameAction('sales', 'rocket.issued')).toMatch(/modülünde işlem$/);
});
