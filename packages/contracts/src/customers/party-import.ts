import { isVkn } from '@ta/domain';
import * as z from 'zod';
import { allOf } from '../kit/access';
import { EmailInput, IbanInput, MoneyInput, TaxNumberInput, text } from '../kit/fields';
import { choiceCell, digitsCell, listCell } from '../kit/import-cells';
import { defineImport, exportRouteOf } from '../kit/imports';
import { defineApi } from '../kit/routes';
import { partiesApi, PARTY_ROLE_NAMES, PartyInput, PartyPhoneInput, PartyRole } from './parties';

/** For any import whose rows name a party. */
export const PARTY_HEADERS = {
  code: [
    'Cari kod',
    'Cari hesap kodu',
    'Müşteri kodu',
    'Tedarikçi kodu',
    'Firma kodu',
    'Hesap kodu',
    'Kodu',
    'Kod',
    'Customer code',
    'Code',
  ],
  name: [
    'Unvanı',
    'Cari unvanı',
    'Cari unvan',
    'Ticari unvan',
    'Firma unvanı',
    'Cari hesap unvanı',
    'Müşteri unvanı',
    'Cari adı',
    'Cari hesap adı',
    'Firma adı',
    'Müşteri adı',
    'Tedarikçi adı',
    'Müşteri / tedarikçi adı',
    'Unvan / ad soyad',
    'Cari',
    'Firma',
    'Müşteri',
    'Tedarikçi',
    'Adı soyadı',
    'Ad soyad',
    'İsim',
    'Adı',
    'Ad',
    'Company name',
    'Customer name',
    'Supplier name',
    'Company',
    'Customer',
    'Supplier',
    'Name',
  ],
  taxNumber: [
    'VKN',
    'VKN / TCKN',
    'TCKN / VKN',
    'Vergi numarası',
    'Vergi kimlik no',
    'Vergi kimlik numarası',
    'Vergi no / TCKN',
    'Vergi / TC kimlik no',
    'Vergi no / TC kimlik no',
    'Vergi / TC no',
    'V. no',
    'Tax number',
    'Tax no',
    'Tax ID',
  ],
} as const;

export const NATIONAL_ID_HEADERS = [
  'TCKN',
  'TC',
  'TC no',
  'TC kimlik',
  'TC kimlik numarası',
  'Kimlik no',
  'National ID',
];
export const EMAIL_HEADERS = ['E-posta adresi', 'E-mail', 'Mail', 'Mail adresi', 'Email address'];
export const PHONE_HEADERS = [
  'Telefon no',
  'Telefon numarası',
  'Telefonu',
  'Tel',
  'Tel no',
  'Telefon 1',
  'Cep telefonu',
  'Cep tel',
  'Cep',
  'GSM',
  'Phone',
  'Phone number',
  'Mobile',
];

/** A spreadsheet takes a tax number for a number and drops its leading zeros; the check digit proves them. */
export const TaxNumberCell = digitsCell(
  z.preprocess((cell: string) => {
    const digits = cell.replaceAll(' ', '');
    return digits.length >= 7 && isVkn(digits.padStart(10, '0')) ? digits.padStart(10, '0') : digits;
  }, TaxNumberInput),
);

export const PARTY_KIND_NAMES = { ...PARTY_ROLE_NAMES, both: 'Müşteri ve tedarikçi' };

export const partiesImport = defineImport('customers', {
  name: 'parties',
  path: '/imports',
  title: 'Cariler',
  noun: 'cari',
  access: allOf('customers:view', 'customers:create'),
  accessToUpdate: allOf('customers:edit'),
  /** Given to the parties whose row names none. Without it, new ones are customers. */
  options: z.object({ role: PartyRole.optional() }),
  fields: {
    code: {
      label: 'Cari kodu',
      headers: PARTY_HEADERS.code,
      schema: text(50),
      hint: 'Eski programınızdaki kod korunur. Boşsa sıradaki kod verilir.',
    },
    name: {
      label: 'Unvan',
      headers: PARTY_HEADERS.name,
      required: true,
      schema: PartyInput.shape.name,
      hint: 'Vergi numarası ya da unvanı aynı olan bir kart varsa güncellenir.',
    },
    roles: {
      label: 'Cari türü',
      headers: ['Cari tipi', 'Müşteri / tedarikçi', 'Rol', 'Tür', 'Role'],
      schema: choiceCell(PARTY_KIND_NAMES, {
        customer: ['alıcı'],
        supplier: ['satıcı', 'vendor'],
        both: [
          'müşteri tedarikçi',
          'tedarikçi müşteri',
          'alıcı satıcı',
          'alıcı ve satıcı',
          'her ikisi',
          'ikisi de',
        ],
      }),
      hint: `${Object.values(PARTY_KIND_NAMES).join(', ')}.`,
    },
    taxNumber: {
      label: 'Vergi no',
      headers: PARTY_HEADERS.taxNumber,
      schema: TaxNumberCell,
      hint: '10 haneli vergi numarası ya da 11 haneli T.C. kimlik numarası.',
    },
    nationalId: {
      label: 'T.C. kimlik no',
      headers: NATIONAL_ID_HEADERS,
      schema: TaxNumberCell,
      hint: 'Vergi no boşsa onun yerine geçer.',
    },
    taxOffice: {
      label: 'Vergi dairesi',
      headers: ['VD', 'V. dairesi', 'Vergi d.', 'Tax office'],
      schema: text(100),
    },
    street: {
      label: 'Adres',
      headers: ['Adresi', 'Açık adres', 'Fatura adresi', 'Adres 1', 'Address', 'Street'],
      schema: text(300),
    },
    district: { label: 'İlçe', headers: ['İlçesi', 'District'], schema: text(100) },
    city: { label: 'İl', headers: ['İli', 'Şehir', 'City', 'Province'], schema: text(100) },
    phone: {
      label: 'Telefon',
      headers: PHONE_HEADERS,
      schema: z.preprocess(
        (cell: string) => cell.replaceAll('.', ' ').replace(/^\((\+\d+)\)/, '$1'),
        PartyPhoneInput,
      ),
    },
    email: { label: 'E-posta', headers: EMAIL_HEADERS, schema: EmailInput },
    iban: { label: 'IBAN', headers: ['IBAN no', 'IBAN numarası'], schema: IbanInput },
    paymentTermDays: {
      label: 'Vade (gün)',
      headers: ['Vade', 'Vade günü', 'Ödeme vadesi', 'Payment terms', 'Payment term days'],
      schema: z
        .string()
        .transform((cell) =>
          /^pe[sş][iİ]n$/i.test(cell) ? 0 : Number(/^(\d+)(?:[.,]0{1,2})?(?: ?g[uü]n)?$/i.exec(cell)?.[1]),
        )
        .pipe(PartyInput.shape.paymentTermDays.unwrap()),
    },
    creditLimit: {
      label: 'Kredi limiti',
      headers: ['Risk limiti', 'Credit limit'],
      kind: 'number',
      decimals: 2,
      schema: MoneyInput,
      hint: 'Boşsa limit yoktur; 0, vadeli satış yapılmaz demektir.',
    },
    tags: {
      label: 'Etiketler',
      headers: ['Etiket', 'Cari grubu', 'Grup', 'Kategori', 'Tags'],
      schema: listCell(PartyInput.shape.tags),
      hint: 'Virgülle ayırın.',
    },
    note: { label: 'Not', headers: ['Notlar', 'Açıklama', 'Note', 'Notes'], schema: text(2000) },
  },
});

export const partyExportApi = defineApi('customers', {
  exportParties: exportRouteOf(partiesApi.listParties),
});
