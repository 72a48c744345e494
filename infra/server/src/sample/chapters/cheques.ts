import { chequesApi, partiesApi, paymentsApi, type ChequeAction } from '@ta/contracts';
import { addDays } from '@ta/domain';
import type { Chapter } from '../sample';

/** Days are counted from today. */
type Row = [customer: string, amount: string, received: number, due: number, outcome?: ChequeAction];

const ROWS: Row[] = [
  ['Kalbur Saman Market', '5000', -50, -20, 'collect'],
  ['Kırk Gün Kırk Gece Davet', '15000', -45, -15, 'bounce'],
  ['Şıngır Mıngır Kafe', '4000', -20, -1],
  ['Kafdağı Marketleri', '25000', -2, 28],
  ['Kırk Kazan Toplu Yemek', '18000', -1, 59],
];

export const cheques: Chapter = {
  name: 'cheques',
  async write(sample) {
    const partyNamed = await sample.idsBy(partiesApi.listParties, 'name');
    for (const [index, [customer, amount, received, due, action]] of ROWS.entries()) {
      const dueDate = addDays(sample.today, due);
      const { id } = await sample.send(paymentsApi.createPayment, {
        body: {
          direction: 'in',
          partyId: partyNamed(`${customer} (örnek)`),
          date: addDays(sample.today, received),
          amount,
          method: 'cheque',
          cheque: { number: `000${4101 + 137 * index}`, bank: 'Örnek Bankası', dueDate },
        },
      });
      if (action)
        await sample.send(chequesApi.moveCheque, { params: { id }, body: { action, date: dueDate } });
    }
  },
};
