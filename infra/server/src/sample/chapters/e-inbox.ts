import { companyApi, inboxApi, partiesApi, type TaxIdentity } from '@ta/contracts';
import { addDays, formatDocumentNumber, yearOf } from '@ta/domain';
import type { Chapter } from '../sample';
import { supplierXml, type SupplierInvoice } from '../supplier-xml';
import { taxNumberOf } from './parties';

const OPERATOR: TaxIdentity = {
  name: 'Hüthüt İletişim (örnek)',
  taxNumber: taxNumberOf(200) ?? null,
  taxOffice: 'Şişli',
  address: { street: 'Örnek Sokak No: 200', district: 'Şişli', city: 'İstanbul' },
};

/** One is ready, one has a line to match, and one is held for a tax and comes from a new supplier. */
const INVOICES: (Pick<SupplierInvoice, 'lines' | 'communicationTax'> & { from: string; series: string })[] = [
  {
    from: 'Altın Elma',
    series: 'AEY',
    lines: [
      {
        name: 'Ayçiçek Yağı 5 L',
        code: 'AY-5',
        quantity: '40',
        price: '395',
        discountRate: '5',
        vatRate: '1',
      },
      { name: 'Domates Salçası 4,3 kg', code: 'DS-43', quantity: '24', price: '245', vatRate: '1' },
    ],
  },
  {
    from: 'Abıhayat',
    series: 'ACI',
    lines: [
      { name: 'Siyah Çay 5 kg', code: 'C-500', quantity: '12', unit: 'PA', price: '1080', vatRate: '1' },
      {
        name: 'GAZOZ SADE 24X250 ML',
        code: 'G-250',
        quantity: '20',
        unit: 'CT',
        price: '330',
        vatRate: '10',
      },
    ],
  },
  {
    from: 'Hüthüt',
    series: 'HUT',
    lines: [
      { name: 'Kurumsal internet aboneliği', quantity: '1', unit: 'MON', price: '1500', vatRate: '20' },
    ],
    communicationTax: '150',
  },
];

export const eInbox: Chapter = {
  name: 'e-inbox',
  async write(sample) {
    const buyer = await sample.send(companyApi.getCompany, {});
    const { items: suppliers } = await sample.send(partiesApi.listParties, { query: { role: 'supplier' } });
    const files = INVOICES.map(({ from, series, ...invoice }, index) => {
      const date = addDays(sample.today, -index);
      const number = formatDocumentNumber(series, yearOf(date), 90_001 + index);
      const seller = suppliers.find(({ name }) => name.startsWith(from)) ?? OPERATOR;
      const ettn = `00000000-0000-4000-8000-00000000000${index + 1}`;
      const xml = supplierXml({ ...invoice, ettn, number, date, seller, buyer });
      return { name: `${number}.xml`, bytes: new TextEncoder().encode(xml) };
    });
    await sample.send(inboxApi.uploadToInbox, { body: { files } });
  },
};
