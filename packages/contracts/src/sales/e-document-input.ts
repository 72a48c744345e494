import { EXEMPTION_CODES, isTckn } from '@ta/domain';
import * as z from 'zod';
import { DateInput, optional, TaxNumberInput, text } from '../kit/fields';

/** GİB accepts a reference to an invoice only if its number is this long. */
export const E_NUMBER_LENGTH = 16;

/** What an e-İrsaliye says about the journey. It needs a driver with a plate, or a carrier, or both. */
export const Shipment = z
  .strictObject({
    /** The delivery note's own date unless given. */
    date: optional(DateInput),
    time: text(5, 'Sevk saati gereklidir').regex(
      /^([01]\d|2[0-3]):[0-5]\d$/,
      'Saat, 14:30 biçiminde olmalıdır',
    ),
    /** Of the party's address, which is where the goods go. */
    postalCode: text(5, 'Posta kodu gereklidir').regex(
      /^(0[1-9]|[1-7]\d|8[01])\d{3}$/,
      'Posta kodu, il koduyla başlayan 5 rakamdır',
    ),
    plate: optional(
      text(15)
        .overwrite((plate) => plate.replace(/\s/g, '').toUpperCase())
        .regex(/^(0[1-9]|[1-7]\d|8[01])[A-Z]{1,3}\d{2,5}$/, 'Plaka, 34 ABC 123 biçiminde olmalıdır'),
    ),
    driverName: optional(text(100).regex(/\S\s+\S/, 'Şoförün adını ve soyadını yazın')),
    driverId: optional(text(20).refine(isTckn, 'Geçerli bir T.C. kimlik numarası giriniz')),
    carrierName: optional(text(200)),
    carrierTaxNumber: optional(TaxNumberInput),
  })
  .superRefine((shipment, context) => {
    const byCarrier = Boolean(shipment.carrierName ?? shipment.carrierTaxNumber);
    const byDriver = !byCarrier || Boolean(shipment.driverName ?? shipment.driverId);
    const needed = [
      ['driverName', byDriver, 'Şoförü ya da taşıyıcı firmayı yazın'],
      ['driverId', byDriver, 'Şoförün kimlik numarası gereklidir'],
      ['plate', byDriver, 'Plaka gereklidir'],
      ['carrierName', byCarrier, 'Taşıyıcının unvanı gereklidir'],
      ['carrierTaxNumber', byCarrier, 'Taşıyıcının vergi numarası gereklidir'],
    ] as const;
    for (const [name, isNeeded, message] of needed) {
      if (isNeeded && !shipment[name]) context.addIssue({ code: 'custom', path: [name], message });
    }
  });
export type Shipment = z.infer<typeof Shipment>;

/** What only the e-document says. It changes no amount, so it can be supplied until the XML is sent. */
export const EDocumentDetails = z.strictObject({
  /** On a delivery note. */
  shipment: Shipment.nullish(),
  /** The reason for those 0% lines that name none. */
  exemptionCode: optional(
    text(10).refine((value) => EXEMPTION_CODES.some(({ code }) => code === value), 'İstisna kodu tanınmıyor'),
  ),
  /** On a purchase return: the supplier's e-invoice number, if the purchase was entered under another. */
  returnedNumber: optional(
    text(50).regex(/^[A-Z0-9]{3}20\d{11}$/, 'Numara, ABC2026000000001 biçiminde 16 karakter olmalıdır'),
  ),
});
export type EDocumentDetails = z.infer<typeof EDocumentDetails>;
