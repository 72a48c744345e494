import './messages';
import {
  HUNDRED_PERCENT,
  isBusinessDate,
  isTaxNumber,
  isTurkishIban,
  money,
  percent,
  quantity,
  unitPrice,
  type FixedScale,
} from '@ta/domain';
import * as z from 'zod';

export const Id = z.string().min(1).max(100);
export const ById = z.object({ id: Id });
export const Done = z.object({ ok: z.literal(true) });
export type Done = z.infer<typeof Done>;

/** A figure or a moment in a reply or an event. Inputs use the checked fields below. */
export const Decimal = z.string().meta({ description: 'A decimal number as text', example: '1234.50' });
export const Timestamp = z.string().meta({ format: 'date-time' });

// Tabs and line breaks are allowed; XML and PDF cannot carry the other control characters.
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|\p{Cs}/u;

/** Trimmed, printable text. `required` is the message for a missing or blank value. */
export function text(maxLength: number, required?: string): z.ZodString {
  const checked = z
    .string({ error: (issue) => (issue.input == null ? required : undefined) })
    .trim()
    .max(maxLength, { abort: true })
    .refine((value) => !UNPRINTABLE.test(value), 'Görünmeyen denetim karakterleri kullanılamaz');
  return required ? checked.min(1, { error: required, abort: true }) : checked;
}

/** A field that may be left out. Blank, as a form sends it, and null both clear it. */
export function optional<T extends z.ZodType<unknown, string>>(
  schema: T,
): z.ZodOptional<z.ZodType<z.output<T> | null, string | null>> {
  const blankAsNull = (value: string | null): string | null =>
    typeof value === 'string' && !value.trim() ? null : value;
  return z.preprocess(blankAsNull, schema.nullable()).optional();
}

function decimal(scale: FixedScale): z.ZodString {
  return z
    .string({
      error: (issue) => (issue.input == null ? undefined : 'Sayı, "12.50" gibi metin olarak gönderilmelidir'),
    })
    .min(1, { abort: true })
    .max(40, { abort: true })
    .refine((value) => !value.startsWith('-'), { error: 'Eksi değer girilemez', abort: true })
    .regex(/^\d+(\.\d+)?$/, { error: 'Geçerli bir sayı giriniz', abort: true })
    .refine((value) => !/[^0]/.test(value.split('.')[1]?.slice(scale.decimals) ?? ''), {
      error: `En fazla ${scale.decimals} ondalık basamak girilebilir`,
      abort: true,
    })
    .refine((value) => scale.parse(value) <= scale.max, {
      error: `Tam kısım en fazla ${scale.wholeDigits} basamak olabilir`,
      abort: true,
    });
}

const isPositive = (value: string): boolean => /[1-9]/.test(value);

export const MoneyInput = decimal(money);
export const PositiveMoneyInput = MoneyInput.refine(isPositive, 'Tutar sıfırdan büyük olmalıdır');
export const QuantityInput = decimal(quantity).refine(isPositive, 'Miktar sıfırdan büyük olmalıdır');
/** A quantity that may be zero. */
export const CountInput = decimal(quantity);
export const UnitPriceInput = decimal(unitPrice);
export const PercentInput = decimal(percent).refine(
  (value) => percent.parse(value) <= HUNDRED_PERCENT,
  'Oran en fazla %100 olabilir',
);

export const DateInput = z
  .string()
  .min(1, { error: 'Tarih gereklidir', abort: true })
  .refine(isBusinessDate, { error: 'Geçerli bir tarih giriniz', abort: true })
  .refine((date) => date >= '2000' && date < '2100', 'Tarih 2000 ile 2099 yılları arasında olmalıdır')
  .meta({ format: 'date' });

export const MonthInput = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'Ay, 2026-11 biçiminde olmalıdır');

export const EMAIL_PATTERN = /^[^\s@,;<>"]+@[^\s@,;<>"]+\.[^\s@,;<>"]+$/;

export const EmailInput = text(254, 'E-posta adresi gereklidir').regex(
  EMAIL_PATTERN,
  'Geçerli bir e-posta adresi giriniz',
);

export const TaxNumberInput = text(20)
  .regex(/^\d{10,11}$/, { error: 'Vergi numarası 10, T.C. kimlik numarası 11 haneli olmalıdır', abort: true })
  .refine(isTaxNumber, 'Numaranın kontrol hanesi tutmuyor; rakamları yeniden kontrol edin');

export const IbanInput = text(50, 'IBAN gereklidir')
  .overwrite((iban) => iban.replace(/\s/g, '').toUpperCase())
  .regex(/^TR\d{24}$/, { error: 'IBAN, TR ve ardından 24 rakamdan oluşmalıdır', abort: true })
  .refine(isTurkishIban, "IBAN'ın kontrol haneleri tutmuyor; rakamları yeniden kontrol edin");

export const AddressInput = z.strictObject({
  street: optional(text(300)),
  district: optional(text(100)),
  city: optional(text(100)),
});

export const Address = z
  .object({ street: z.string().nullable(), district: z.string().nullable(), city: z.string().nullable() })
  .meta({ id: 'Address' });
export type Address = z.infer<typeof Address>;

export const NO_ADDRESS: Address = { street: null, district: null, city: null };

/** Who someone is on an invoice. */
export const TaxIdentity = z.object({
  name: z.string(),
  taxNumber: z.string().nullable(),
  taxOffice: z.string().nullable(),
  address: Address,
});
export type TaxIdentity = z.infer<typeof TaxIdentity>;

/** The version that an edit was based on. If the record has moved on since, the edit is refused. */
export const VersionInput = z.int().min(1).optional();
