import { EMAIL_HEADERS, NATIONAL_ID_HEADERS, PHONE_HEADERS } from '../customers/party-import';
import { allOf } from '../kit/access';
import { DateInput, EmailInput, IbanInput, MoneyInput, text } from '../kit/fields';
import { digitsCell, LIRA_ONLY_FIELD } from '../kit/import-cells';
import { defineImport, exportRouteOf } from '../kit/imports';
import { defineApi } from '../kit/routes';
import { EmployeeInput, employeesApi, LeaveUsedInput, LifeDateInput, NationalIdInput } from './employees';

export const MAX_EMPLOYEES = 2000;
/** For a new employee whose row leaves them blank. */
export const UNNAMED_JOB = { department: 'Genel', position: 'Personel' };

const { shape } = EmployeeInput;
const WAGE = { kind: 'number', decimals: 2, schema: MoneyInput } as const;

export const employeesImport = defineImport('personnel', {
  name: 'employees',
  path: '/imports',
  title: 'Personel',
  noun: 'çalışan',
  access: allOf('personnel:view', 'personnel:create'),
  accessToUpdate: allOf('personnel:edit'),
  maxRows: MAX_EMPLOYEES,
  fields: {
    name: {
      label: 'Ad soyad',
      headers: [
        'Adı soyadı',
        'Adı ve soyadı',
        'İsim soyisim',
        'Personel adı soyadı',
        'Personel adı',
        'Çalışan adı',
        'Personel',
        'Çalışan',
        'Adı',
        'Ad',
        'İsim',
        'Full name',
        'Employee name',
        'Employee',
        'Name',
        'First name',
      ],
      required: true,
      schema: shape.name,
    },
    surname: {
      label: 'Soyadı',
      headers: ['Soyad', 'Soyisim', 'Surname', 'Last name'],
      schema: text(50),
      hint: 'Yalnızca ad ile soyad ayrı sütunlardaysa.',
    },
    nationalId: {
      label: 'T.C. kimlik no',
      headers: NATIONAL_ID_HEADERS,
      schema: digitsCell(NationalIdInput),
      hint: 'Kimlik numarası, e-postası ya da hem adı hem işe girişi aynı olan kayıt güncellenir.',
    },
    startDate: {
      label: 'İşe giriş',
      headers: [
        'İşe giriş tarihi',
        'İşe başlama tarihi',
        'İşe başlama',
        'Giriş tarihi',
        'Başlangıç tarihi',
        'Start date',
        'Hire date',
      ],
      kind: 'date',
      schema: LifeDateInput,
      hint: 'Yeni çalışanlarda zorunludur: 31.12.2026.',
    },
    department: {
      label: 'Departman',
      headers: ['Departmanı', 'Bölüm', 'Bölümü', 'Birim', 'Department'],
      schema: shape.department,
      hint: `Boşsa "${UNNAMED_JOB.department}" yazılır.`,
    },
    position: {
      label: 'Görev',
      headers: ['Görevi', 'Pozisyon', 'Unvan', 'Unvanı', 'Meslek', 'Position', 'Job title', 'Title'],
      schema: shape.position,
      hint: `Boşsa "${UNNAMED_JOB.position}" yazılır.`,
    },
    email: { label: 'E-posta', headers: EMAIL_HEADERS, schema: EmailInput },
    phone: { label: 'Telefon', headers: PHONE_HEADERS, schema: text(30) },
    birthDate: {
      label: 'Doğum tarihi',
      headers: ['Birth date', 'Date of birth'],
      kind: 'date',
      schema: LifeDateInput,
    },
    endDate: {
      label: 'İşten ayrılış',
      headers: [
        'İşten çıkış tarihi',
        'İşten ayrılış tarihi',
        'Ayrılış tarihi',
        'Çıkış tarihi',
        'İşten çıkış',
        'End date',
      ],
      kind: 'date',
      schema: DateInput,
    },
    gross: {
      ...WAGE,
      label: 'Brüt ücret',
      headers: ['Brüt maaş', 'Aylık brüt ücret', 'Brüt', 'Gross salary'],
      hint: 'Aylık. Brütü ya da neti, hangisinde anlaşıldıysa onu yazın. Bordro yetkisi gerekir.',
    },
    net: { ...WAGE, label: 'Net ücret', headers: ['Net maaş', 'Aylık net ücret', 'Net', 'Net salary'] },
    currency: LIRA_ONLY_FIELD,
    iban: {
      label: 'IBAN',
      headers: ['IBAN no', 'Maaş hesabı'],
      schema: IbanInput,
      hint: 'Bordro yetkisi gerekir.',
    },
    leaveUsedBefore: {
      label: 'Önceden kullanılan izin (gün)',
      headers: ['Kullanılan izin', 'Kullanılan yıllık izin'],
      kind: 'number',
      schema: LeaveUsedInput,
      hint: 'İşe girişten bugüne kullandığı yıllık izin.',
    },
    notes: { label: 'Not', headers: ['Notlar', 'Açıklama', 'Notes'], schema: text(2000) },
  },
});

export const employeeExportApi = defineApi('personnel', {
  exportEmployees: exportRouteOf(employeesApi.listEmployees),
});
