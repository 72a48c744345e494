import { money } from '@ta/domain';
import * as z from 'zod';
import { DateInput, MoneyInput, text } from '../kit/fields';
import { choiceCell } from '../kit/import-cells';
import { defineImport } from '../kit/imports';
import { MAY_MOVE_MONEY } from './money-accounts';

const SignedMoney = z.string().transform((cell, context) => {
  const { error } = MoneyInput.safeParse(cell.replace(/^-/, ''));
  if (error) context.addIssue(error.issues[0]?.message ?? '');
  return error ? z.NEVER : money.parse(cell);
});

const AMOUNT = { kind: 'number', decimals: 2, anyCurrency: true, schema: SignedMoney } as const;

/** Borç and Alacak are the bank's: its Alacak is money coming in. */
export const bankStatementImport = defineImport('accounting', {
  name: 'bankStatements',
  path: '/bank-statements/imports',
  title: 'Banka ekstresi',
  noun: 'hareket',
  access: MAY_MOVE_MONEY,
  options: z.object({ accountId: text(100, 'Banka hesabını seçiniz') }),
  formats: {
    names: 'Excel (XLSX, XLS), CSV ya da MT940',
    accept: '.xlsx,.xls,.csv,.tsv,.txt,.htm,.html,.sta,.mt940,.940,.swi,.dat',
  },
  fields: {
    date: {
      label: 'İşlem tarihi',
      headers: [
        'Tarih',
        'Tarih/Saat',
        'İşlem tarihi/saati',
        'İşlem zamanı',
        'Hareket tarihi',
        'Muhasebe tarihi',
        'Transaction date',
        'Booking date',
        'Date',
        'Valör',
        'Valör tarihi',
      ],
      kind: 'date',
      required: true,
      schema: DateInput,
    },
    description: {
      label: 'Açıklama',
      headers: ['İşlem açıklaması', 'Hareket açıklaması', 'Description', 'Details', 'İşlem', 'İşlem adı'],
      schema: text(1000),
    },
    amount: {
      ...AMOUNT,
      label: 'Tutar',
      headers: ['İşlem tutarı', 'Hareket tutarı', 'Miktar', 'Meblağ', 'Amount'],
      hint: 'Giren para artı, çıkan eksi. Bunun yerine Borç ve Alacak sütunlarını da doldurabilirsiniz.',
    },
    side: {
      label: 'Borç/Alacak',
      headers: ['B/A', 'A/B', 'Yön', 'İşlem yönü', 'D/C'],
      schema: choiceCell(
        { out: 'Borç', in: 'Alacak' },
        {
          out: ['B', 'D', 'Debit', 'Çıkış', 'Çıkan', 'Giden'],
          in: ['A', 'C', 'Credit', 'Giriş', 'Giren', 'Gelen'],
        },
      ),
      hint: 'Tutar işaretsizse: çıkan para için B, giren için A.',
    },
    debit: {
      ...AMOUNT,
      label: 'Borç (çıkan)',
      headers: ['Borç', 'Borç tutarı', 'Çıkan', 'Çıkış', 'Çekilen', 'Debit', 'Withdrawal'],
    },
    credit: {
      ...AMOUNT,
      label: 'Alacak (giren)',
      headers: ['Alacak', 'Alacak tutarı', 'Giren', 'Giriş', 'Yatan', 'Credit', 'Deposit'],
    },
    balance: {
      ...AMOUNT,
      label: 'Bakiye',
      headers: ['İşlem sonrası bakiye', 'Yeni bakiye', 'Kalan bakiye', 'Güncel bakiye', 'Balance'],
      hint: 'Hareketten sonraki bakiye. Varsa dosyanın eksiksiz olduğu ve defterle tuttuğu denetlenir.',
    },
    reference: {
      label: 'Referans',
      headers: [
        'Banka referansı',
        'Referans no',
        'Referans kodu',
        'Dekont no',
        'Fiş no',
        'Fiş/Dekont no',
        'İşlem no',
        'Reference',
      ],
      schema: text(100),
    },
    counterparty: {
      label: 'Karşı taraf',
      headers: [
        'Gönderen/Alıcı',
        'Alıcı/Gönderen',
        'Karşı hesap adı',
        'Karşı hesap unvanı',
        'Unvan',
        'Counterparty',
      ],
      schema: text(200),
    },
    iban: {
      label: 'Karşı IBAN',
      headers: ['Karşı hesap IBAN', 'Karşı taraf IBAN', 'Gönderen/Alıcı IBAN'],
      schema: text(50),
    },
    currency: {
      label: 'Para birimi',
      headers: ['Döviz cinsi', 'Döviz kodu', 'PB', 'Currency'],
      schema: text(20),
    },
    account: {
      label: 'Ekstre hesabı',
      schema: text(100),
      hint: 'Doluysa, dosyanın seçtiğiniz hesaba ait olduğu denetlenir.',
    },
  },
});
