import { CURRENCY_NAMES, money } from '@ta/domain';
import * as z from 'zod';
import { MoneyInput, PositiveMoneyInput, text, UnitPriceInput } from '../kit/fields';
import { choiceCell, LIRA_ONLY_FIELD } from '../kit/import-cells';
import { defineImport } from '../kit/imports';
import { MAY_MOVE_IN } from './moving-in';

export const MAX_OPENING_ROWS = 20_000;

const SignedMoneyCell = z.string().transform((cell, context) => {
  const read = MoneyInput.safeParse(cell.replace(/^-/, ''));
  if (read.success) return (cell.startsWith('-') ? -1n : 1n) * money.parse(read.data);
  context.addIssue(read.error.issues[0]?.message ?? '');
  return z.NEVER;
});

const AMOUNT = { kind: 'number', decimals: 2, schema: SignedMoneyCell } as const;

const PARTY = {
  party: {
    label: 'Cari',
    headers: [
      'Cari unvanı',
      'Cari hesap unvanı',
      'Cari adı',
      'Cari hesap adı',
      'Unvan',
      'Unvanı',
      'Ticari unvan',
      'Firma unvanı',
      'Firma adı',
      'Müşteri / tedarikçi',
      'Müşteri adı',
      'Tedarikçi adı',
      'Müşteri',
      'Tedarikçi',
      'Firma',
      'Cari hesap',
      'Kimden alındı',
      'Hesap adı',
      'Adı',
      'Party',
      'Customer',
      'Supplier',
      'Cari kodu',
      'Name',
    ],
    required: true,
    schema: text(200),
    hint: 'Cari kartındaki unvan ya da kod. Önce carileri aktarın.',
  },
  taxNumber: {
    label: 'VKN / TCKN',
    headers: [
      'VKN',
      'Vergi no',
      'Vergi numarası',
      'Vergi kimlik no',
      'Vergi / TC kimlik no',
      'TCKN',
      'TC kimlik no',
      'Tax number',
      'Tax ID',
    ],
    hint: 'Yazılırsa cari önce bununla aranır.',
  },
} as const;

const SIDES = {
  debit: {
    ...AMOUNT,
    label: 'Borç bakiyesi',
    headers: [
      'Borç bakiye',
      'Bakiye borç',
      'Borç kalanı',
      'Kalan borç',
      'Borç',
      'Borç tutarı',
      'Borç toplamı',
      'Toplam borç',
      'Debit balance',
      'Debit',
    ],
  },
  credit: {
    ...AMOUNT,
    label: 'Alacak bakiyesi',
    headers: [
      'Alacak bakiye',
      'Bakiye alacak',
      'Alacak kalanı',
      'Kalan alacak',
      'Alacak',
      'Alacak tutarı',
      'Alacak toplamı',
      'Toplam alacak',
      'Credit balance',
      'Credit',
    ],
  },
  balance: {
    ...AMOUNT,
    label: 'Bakiye',
    headers: [
      'Bakiyesi',
      'Net bakiye',
      'Son bakiye',
      'Kapanış bakiyesi',
      'Bakiye tutarı',
      'Devir bakiyesi',
      'Açılış bakiyesi',
      'Balance',
      'Tutar',
    ],
    hint: 'Borç ve alacak sütunlarının yerine: borç bakiyesi artı, alacak bakiyesi eksi.',
  },
  side: {
    label: 'B/A',
    headers: ['Borç / alacak', 'Bakiye türü', 'Bakiye yönü', 'Bakiye tipi', 'Bakiye durumu', 'Yön', 'D/C'],
    schema: choiceCell(
      { debit: 'B', credit: 'A' },
      { debit: ['borç', 'borçlu', 'BB', 'D'], credit: ['alacak', 'alacaklı', 'AB', 'C'] },
    ),
    hint: 'Bakiye sütunu işaretsizse: borç için B, alacak için A.',
  },
} as const;

const SIGNS: Record<string, string> = { '₺': 'TRY', $: 'USD', '€': 'EUR', '£': 'GBP' };

const CURRENCY = {
  currency: {
    label: 'Döviz',
    headers: ['Para birimi', 'Döviz cinsi', 'Döviz türü', 'Döviz tipi', 'Döviz kodu', 'PB', 'Currency'],
    schema: z.preprocess(
      (cell: string) => SIGNS[cell] ?? cell,
      choiceCell(CURRENCY_NAMES, { TRY: ['TL', 'TRL'], USD: ['dolar'], EUR: ['euro'], GBP: ['sterlin'] }),
    ),
    hint: 'TL, USD, EUR, GBP ya da CHF. Tutarlar bu para birimiyle okunur; boşsa TL’dir.',
  },
  rate: {
    label: 'Kur',
    headers: ['Döviz kuru', 'Exchange rate', 'Rate'],
    kind: 'number',
    decimals: 6,
    schema: UnitPriceInput,
    hint: 'Boşsa devir tarihinin kayıtlı kuru kullanılır.',
  },
  foreign: {
    ...AMOUNT,
    label: 'Döviz tutarı',
    headers: [
      'Döviz bakiyesi',
      'Döviz bakiye',
      'Dövizli bakiye',
      'Kalan döviz',
      'Dövizli tutar',
      'Foreign amount',
    ],
    hint: 'Yalnızca tutarı TL karşılığıyla yazdıysanız doldurun; kur ikisinden bulunur.',
  },
} as const;

const DUE_DATE = {
  label: 'Vade',
  headers: ['Vade tarihi', 'Vadesi', 'Son ödeme tarihi', 'Due date', 'Due'],
  kind: 'date',
} as const;

const COMMON = { access: MAY_MOVE_IN, maxRows: MAX_OPENING_ROWS };

export const openingBalancesImport = defineImport('accounting', {
  ...COMMON,
  name: 'partyBalances',
  path: '/imports/party-balances',
  title: 'Cari bakiyeleri',
  noun: 'bakiye',
  fields: {
    ...PARTY,
    ...SIDES,
    debit: { ...SIDES.debit, hint: 'Carinin size borcu, açık faturaları dahil.' },
    credit: { ...SIDES.credit, hint: 'Sizin cariye borcunuz, açık faturaları dahil.' },
    role: {
      label: 'Cari türü',
      headers: ['Cari tipi', 'Hesap türü', 'Muhasebe kodu', 'Hesap kodu', 'Tür', 'Type'],
      hint: 'Yalnızca hem müşteri hem tedarikçi olan cariler için: Müşteri ya da Tedarikçi. Boşsa borç bakiyesi müşteri, alacak bakiyesi tedarikçi hesabına yazılır.',
    },
    dueDate: { ...DUE_DATE, hint: 'Boşsa devir tarihidir.' },
    ...CURRENCY,
  },
});

export const openInvoicesImport = defineImport('accounting', {
  ...COMMON,
  name: 'openInvoices',
  path: '/imports/open-invoices',
  title: 'Açık faturalar',
  noun: 'fatura',
  fields: {
    ...PARTY,
    number: {
      label: 'Fatura no',
      headers: [
        'Fatura numarası',
        'Belge no',
        'Belge numarası',
        'Evrak no',
        'Fiş no',
        'Invoice number',
        'Invoice no',
        'Numara',
      ],
      required: true,
      schema: text(50),
      hint: 'Aynı carinin aynı türde, aynı numaralı faturası yeniden aktarılırsa düzeltilir.',
    },
    type: {
      label: 'Tür',
      headers: ['Fatura türü', 'Fatura tipi', 'Belge türü', 'İşlem türü', 'Türü', 'Type'],
      schema: choiceCell(
        { sale: 'Satış', purchase: 'Alış', 'sale-return': 'Satış iadesi', 'purchase-return': 'Alış iadesi' },
        {
          sale: ['satış faturası', 'toptan satış faturası', 'perakende satış faturası', 'giden', 'sales'],
          purchase: ['alış faturası', 'alım', 'alım faturası', 'satınalma faturası', 'gider', 'gelen'],
          'sale-return': ['satış iade', 'satış iade faturası', 'satıştan iade'],
          'purchase-return': ['alış iade', 'alış iade faturası', 'alıştan iade'],
        },
      ),
      hint: 'Satış, Alış, Satış iadesi ya da Alış iadesi. Boşsa müşteride satış, tedarikçide alıştır.',
    },
    issuedOn: {
      label: 'Fatura tarihi',
      headers: ['Düzenleme tarihi', 'Belge tarihi', 'Evrak tarihi', 'Tarih', 'Invoice date', 'Date'],
      kind: 'date',
    },
    dueDate: { ...DUE_DATE, hint: 'Boşsa fatura tarihine carinin vade günü eklenir.' },
    open: {
      ...AMOUNT,
      label: 'Kalan tutar',
      headers: [
        'Kalan',
        'Açık tutar',
        'Kalan meblağ',
        'Kalan bakiye',
        'Ödenmemiş tutar',
        'Bakiye',
        'Amount due',
        'Open amount',
        'Balance',
      ],
      hint: 'Devir tarihinde ödenmemiş olan, KDV dahil.',
    },
    total: {
      ...AMOUNT,
      label: 'Fatura tutarı',
      headers: [
        'Genel toplam',
        'Ödenecek tutar',
        'KDV dahil tutar',
        'Fatura toplamı',
        'Toplam tutar',
        'Toplam',
        'Tutar',
        'Total',
        'Amount',
      ],
      hint: 'Kalan tutar boşsa, bundan ödenen düşülür.',
    },
    paid: {
      ...AMOUNT,
      label: 'Ödenen',
      headers: ['Ödenen tutar', 'Tahsil edilen', 'Tahsilat', 'Kapanan', 'Paid'],
    },
    ...CURRENCY,
  },
});

export const openingChequesImport = defineImport('accounting', {
  ...COMMON,
  name: 'cheques',
  path: '/imports/cheques',
  title: 'Çek ve senetler',
  noun: 'evrak',
  fields: {
    ...PARTY,
    type: {
      label: 'Tür',
      headers: ['Evrak türü', 'Evrak tipi', 'Çek / senet', 'Türü', 'Cinsi', 'Type'],
      schema: choiceCell(
        {
          'cheque in': 'Alınan çek',
          'cheque out': 'Verilen çek',
          'note in': 'Alınan senet',
          'note out': 'Verilen senet',
          cheque: 'Çek',
          note: 'Senet',
        },
        {
          'cheque in': ['müşteri çeki'],
          'cheque out': ['kendi çekimiz', 'firma çeki', 'borç çeki'],
          'note in': ['müşteri senedi', 'alacak senedi'],
          'note out': ['kendi senedimiz', 'firma senedi', 'borç senedi'],
        },
      ),
      hint: 'Alınan çek, Verilen çek, Alınan senet ya da Verilen senet. Boşsa müşteriden alınan, tedarikçiye verilen çektir.',
    },
    number: {
      label: 'Çek / senet no',
      headers: [
        'Çek no',
        'Çek numarası',
        'Senet no',
        'Seri no',
        'Evrak no',
        'Belge no',
        'Numara',
        'Cheque number',
        'Number',
      ],
      required: true,
      schema: text(30),
    },
    bank: {
      label: 'Banka',
      headers: ['Banka adı', 'Bankası', 'Bank'],
      schema: text(100),
      hint: 'Çekte zorunludur.',
    },
    dueDate: { ...DUE_DATE, headers: [...DUE_DATE.headers, 'Keşide tarihi'], required: true },
    amount: {
      label: 'Tutar',
      headers: ['Çek tutarı', 'Senet tutarı', 'Tutarı', 'Meblağ', 'Amount'],
      kind: 'number',
      decimals: 2,
      required: true,
      summed: true,
      schema: PositiveMoneyInput,
      hint: 'Carinin bakiyesini değiştirmez: bakiye, bu evrak düşülmüş hâliyle aktarılır.',
    },
    currency: LIRA_ONLY_FIELD,
    state: {
      label: 'Durum',
      headers: ['Durumu', 'Son durum', 'Status'],
      schema: choiceCell(
        { portfolio: 'Portföyde', 'at-bank': 'Tahsilde', issued: 'Ödenecek' },
        {
          portfolio: ['portföy', 'elde', 'kasada', 'bekliyor'],
          'at-bank': ['bankada', 'tahsile verildi'],
          issued: ['verildi', 'ödenmedi'],
        },
      ),
      hint: 'Tahsil edilmiş, ödenmiş ya da ciro edilmiş evrak aktarılmaz.',
    },
  },
});

export const trialBalanceImport = defineImport('accounting', {
  ...COMMON,
  name: 'openingAccounts',
  path: '/imports/trial-balance',
  title: 'Açılış mizanı',
  noun: 'hesap',
  allOrNothing: true,
  fields: {
    code: {
      label: 'Hesap kodu',
      headers: [
        'Hesap no',
        'Hesap numarası',
        'Muhasebe kodu',
        'Kod',
        'Kodu',
        'Hesap',
        'Account code',
        'Account',
        'Code',
      ],
      schema: text(50),
      hint: 'Toplam satırları dışında zorunludur. Ana hesap, alt hesap ya da ikisi birden olabilir; ara toplamlar iki kez sayılmaz.',
    },
    name: { label: 'Hesap adı', headers: ['Hesap ismi', 'Açıklama', 'Adı', 'Account name', 'Name'] },
    ...SIDES,
    currency: LIRA_ONLY_FIELD,
  },
});
