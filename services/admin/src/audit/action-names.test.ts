import { DocumentType } from '@ta/contracts';
import { nameAction } from './action-names';

test.each(DocumentType.options)("the operator's log names each step of a %s", (type) => {
  for (const step of ['drafted', 'redrafted', 'discarded', 'issued', 'cancelled'])
    expect(nameAction('sales', `${type}.${step}`)).not.toMatch(/işlem/);
});

test('an unknown action gets a general Turkish phrase', () => {
  expect(nameAction('sales', 'invoice.teleported')).toBe('Fatura işlemi');
  expect(nameAction('sales', 'rocket.issued')).toMatch(/modülünde işlem$/);
});
