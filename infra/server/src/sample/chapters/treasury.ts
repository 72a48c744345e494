import {
  chequesApi,
  expensesApi,
  invoicesApi,
  moneyAccountsApi,
  moneyTransfersApi,
  partiesApi,
  paymentsApi,
  ratesApi,
  type MoneyAccountInput,
  type Payment,
  type PaymentInput,
} from '@ta/contracts';
import { addDays, yearOf } from '@ta/domain';
import type { Chapter, Sample } from '../sample';

type Pay = (
  party: string,
  daysAgo: number,
  details: Omit<PaymentInput, 'partyId' | 'date'>,
) => Promise<Payment>;

interface Desk {
  sample: Sample;
  partyNamed: (name: string) => string;
  ago: (days: number) => string;
  pay: Pay;
  /** A second bank account, with money of its own. */
  bankId: string;
}

const BANK = 'Örnek Bankası';

const EXPENSES: [daysAgo: number, description: string, amount: string, vatRate: string, account: string][] = [
  [41, 'Dağıtım aracı yakıtı', '3200', '20', '760'],
  [26, 'Kırtasiye ve yazıcı kartuşu', '1140', '20', '770'],
  [12, 'Personel yemeği', '2310', '10', '770'],
  [3, 'Dağıtım aracı yakıtı', '2880', '20', '760'],
];

/** Made up. No gap is longer than a rate holds, so any day of these weeks can be revalued. */
const DOLLAR_RATES: [daysAgo: number, rate: string][] = [
  [24, '42.35'],
  [16, '42.52'],
  [8, '42.68'],
  [0, '42.84'],
];

/** It spends only money that it has put in itself, so no account is overdrawn whatever the other chapters do. */
export const treasury: Chapter = {
  name: 'treasury',
  async write(sample) {
    const named = await sample.idsBy(partiesApi.listParties, 'name');
    const partyNamed = (name: string): string => named(`${name} (örnek)`);
    const ago = (days: number): string => addDays(sample.today, -days);
    const pay: Pay = (party, daysAgo, details) =>
      sample.send(paymentsApi.createPayment, {
        body: { ...details, partyId: partyNamed(party), date: ago(daysAgo) },
      });

    const bankId = await openAccount(sample, { kind: 'bank', name: `${BANK} ticari hesap`, currency: 'TRY' });
    await sample.send(moneyAccountsApi.setOpeningBalance, {
      params: { id: bankId },
      body: { date: ago(60), amount: '150000' },
    });
    const desk = { sample, partyNamed, ago, pay, bankId };
    await spendPettyCash(desk);
    await takeCards(desk);
    await passPapers(desk);
    await buyInDollars(desk);
  },
};

async function openAccount(sample: Sample, body: MoneyAccountInput): Promise<string> {
  return (await sample.send(moneyAccountsApi.createMoneyAccount, { body })).id;
}

async function spendPettyCash({ sample, ago, bankId }: Desk): Promise<void> {
  const accountId = await openAccount(sample, { kind: 'cash', name: 'Masraf kasası', currency: 'TRY' });
  await sample.send(moneyTransfersApi.createMoneyTransfer, {
    body: { date: ago(45), fromId: bankId, toId: accountId, amount: '12000', note: 'Küçük giderler için' },
  });
  for (const [days, description, amount, vatRate, expenseAccount] of EXPENSES) {
    await sample.send(expensesApi.createExpense, {
      body: { date: ago(days), description, amount, vatRate, expenseAccount, accountId },
    });
  }
}

async function takeCards({ sample, ago, pay, bankId }: Desk): Promise<void> {
  const { accountId } = await pay('Şıngır Mıngır Kafe', 9, {
    direction: 'in',
    amount: '2500',
    method: 'pos',
  });
  await sample.send(moneyTransfersApi.createMoneyTransfer, {
    body: { date: ago(8), fromId: accountId ?? '', toId: bankId, amount: '2500', commission: '62.50' },
  });
  await pay('Kalbur Saman Market', 1, { direction: 'in', amount: '1800', method: 'pos' });
}

async function passPapers({ sample, partyNamed, ago, pay, bankId }: Desk): Promise<void> {
  const cheque = (number: string, dueIn: number): Pick<PaymentInput, 'method' | 'cheque'> => ({
    method: 'cheque',
    cheque: { number, bank: BANK, dueDate: ago(-dueIn) },
  });
  const endorsed = await pay('Arpa Boyu Gıda Pazarı', 6, {
    direction: 'in',
    amount: '12000',
    ...cheque('0005210', 35),
  });
  await sample.send(chequesApi.moveCheque, {
    params: { id: endorsed.id },
    body: { action: 'endorse', date: ago(4), partyId: partyNamed('Altın Elma Yağ ve Konserve') },
  });
  const deposited = await pay('Billur Köşk Otel', 5, {
    direction: 'in',
    amount: '9500',
    ...cheque('0005347', 6),
  });
  await sample.send(chequesApi.moveCheque, {
    params: { id: deposited.id },
    body: { action: 'deposit', date: ago(2), accountId: bankId },
  });
  const note = { number: 'S-014', dueDate: ago(-45) };
  await pay('Kırk Gün Kırk Gece Davet', 10, {
    direction: 'in',
    amount: '7500',
    method: 'note',
    cheque: note,
  });
  await pay('Bin Bereket Bakliyat ve Un', 3, { direction: 'out', amount: '30000', ...cheque('0900118', 42) });
}

/** Half of a dollar invoice is paid at a higher rate; the other half waits to be revalued. */
async function buyInDollars({ sample, partyNamed, ago, pay, bankId }: Desk): Promise<void> {
  for (const [days, rate] of DOLLAR_RATES) {
    await sample.send(ratesApi.setRate, { body: { currency: 'USD', date: ago(days), rate } });
  }
  const accountId = await openAccount(sample, {
    kind: 'bank',
    name: `${BANK} dolar hesabı`,
    currency: 'USD',
  });
  await sample.send(invoicesApi.createInvoice, {
    body: {
      direction: 'purchase',
      partyId: partyNamed('Kırk Bohça Ambalaj'),
      date: ago(24),
      supplierNumber: `KBD${yearOf(ago(24))}000000001`,
      currency: 'USD',
      exchangeRate: '42.35',
      issue: true,
      lines: [
        {
          account: '760',
          description: 'Baskılı koli kalıbı',
          quantity: '1',
          unitPrice: '500',
          vatRate: '20',
        },
      ],
    },
  });
  await sample.send(moneyTransfersApi.createMoneyTransfer, {
    body: {
      date: ago(16),
      fromId: bankId,
      toId: accountId,
      amount: '42520',
      received: '1000',
      note: 'Döviz alımı',
    },
  });
  await pay('Kırk Bohça Ambalaj', 8, { direction: 'out', amount: '300', accountId });
}
