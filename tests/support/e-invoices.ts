import { randomUUID } from 'node:crypto';
import { supplierXml } from '../../infra/server/src/sample/supplier-xml';

const firm = (name, taxNumber) => ({
  name,
  taxNumber,
  taxOffice: 'Şişli',
  address: { street: 'Örnek Sokak No: 1', district: 'Şişli', city: 'İstanbul' },
});

export const US = firm('Deneme Ticaret', '1234567890');
export const THEM = firm('Iğdır Çiçek & Şişe A.Ş.', '0000000019');

/** Nets of 900.00 and 190.00, whose discounts the head repeats as 110.00. */
export const DISCOUNTED_LINES = [
  { name: 'CAM ŞİŞE', code: 'CS-1', quantity: '10', price: '100', discountRate: '10', vatRate: '20' },
  { name: 'Mantar tıpa', quantity: '5', price: '40', discountRate: '5', vatRate: '20' },
];

let serial = 0;

/** A supplier's invoice to us, with a number and an ETTN of its own. */
export function eInvoice(changes = {}) {
  serial += 1;
  return supplierXml({
    ettn: randomUUID(),
    number: `IGD2026${String(serial).padStart(9, '0')}`,
    date: '2026-03-02',
    seller: THEM,
    buyer: US,
    lines: DISCOUNTED_LINES,
    ...changes,
  });
}
