import * as z from 'zod';
import { allOf } from '../kit/access';
import { DateInput, Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';

export const CHECK_TITLES = {
  'entries-balance': 'Her fişte borç alacağa eşit',
  'account-balances': 'Hesap bakiyeleri yevmiye satırlarıyla aynı',
  'party-balances': 'Cari bakiyeler yevmiye satırlarıyla aynı',
  'sales-invoices': 'Satış faturaları deftere eksiksiz işlenmiş',
  'purchase-invoices': 'Alış faturaları deftere eksiksiz işlenmiş',
  'open-receivables': 'Açık alacaklar 120 hesabına eşit',
  'open-payables': 'Açık borçlar 320 hesabına eşit',
  'received-not-invoiced': 'Faturası beklenen mallar 381 hesabına eşit',
  'cheques-in-hand': 'Portföydeki çekler 101 hesabına eşit',
  'notes-in-hand': 'Portföydeki senetler 121 hesabına eşit',
  'cheques-issued': 'Ödenecek çekler 103 hesabına eşit',
  'notes-issued': 'Ödenecek senetler 321 hesabına eşit',
  'output-vat': 'Belgelerde hesaplanan KDV 391 hesabına eşit',
  'input-vat': 'Belgelerde indirilecek KDV 191 hesabına eşit',
  'vat-summary': 'KDV özeti yevmiye satırlarıyla aynı',
  'cash-flow': 'Nakit akışı kasa ve banka hesaplarına eşit',
  'stock-moves': 'Stoklar hareketlerinin toplamına eşit',
  'stock-not-negative': 'Hiçbir ürünün stoğu eksiye düşmemiş',
  'stock-value': 'Stok değeri 150–153 hesaplarına eşit',
  'payroll-wages': 'Ödenmemiş ücretler 335 hesabına eşit',
  'payroll-taxes': 'Bordro vergileri 360 hesabına işlenmiş',
  'payroll-premiums': 'Bordro primleri 361 hesabına işlenmiş',
  'staff-advances': 'Açık personel avansları 196 hesabına eşit',
  'number-series': 'Belge ve fiş numaralarında boşluk yok',
  'closed-months': 'Kapatılan aylar sonradan değişmemiş',
  'event-streams': 'Bekleyen ya da takılan kayıt yok',
} as const;
export type CheckName = keyof typeof CHECK_TITLES;

/** One thing at fault: the record, if there is one to open, and what is wrong with it in Turkish. */
export const Finding = z.object({
  subject: z
    .object({
      type: z.enum(['document', 'payment', 'entry', 'party', 'account', 'product']),
      /** An account's is its code, and a product's its name. */
      id: z.string(),
      label: z.string(),
    })
    .nullable(),
  text: z.string(),
});
export type Finding = z.infer<typeof Finding>;

export const ReconciliationCheck = z.object({
  name: z.enum(Object.keys(CHECK_TITLES) as CheckName[]),
  title: z.string(),
  ok: z.boolean(),
  unit: z.enum(['money', 'count']),
  /** Both are null when the owner of the figures did not answer. */
  expected: Decimal.nullable(),
  actual: Decimal.nullable(),
  /** The first 20. */
  problems: z.array(Finding),
});
export type ReconciliationCheck = z.infer<typeof ReconciliationCheck>;

export const Reconciliation = z
  .object({ ok: z.boolean(), checks: z.array(ReconciliationCheck) })
  .meta({ id: 'Reconciliation' });
export type Reconciliation = z.infer<typeof Reconciliation>;

export const reconciliationApi = defineApi('accounting', {
  getReconciliation: {
    method: 'GET',
    path: '/reconciliation',
    summary: 'Recounts the books and compares them with sales and stock, up to a date or for all time',
    access: MAY_SEE_BOOKS,
    query: z.object({ date: DateInput.optional() }),
    reply: Reconciliation,
  },
  retryParkedEvents: {
    method: 'POST',
    path: '/reconciliation/retry',
    summary: "Tries the company's parked events again in every service, and reports the streams' check",
    access: allOf('accounting:edit'),
    reply: ReconciliationCheck,
  },
});
