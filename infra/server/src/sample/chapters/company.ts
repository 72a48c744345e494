import { companyApi, membersApi, rolesApi } from '@ta/contracts';
import type { Chapter } from '../sample';

/** The check digits hold, but no bank has these codes. */
const BANK_ACCOUNTS = [
  { bankName: 'Örnek Bank, Merkez Şubesi', iban: 'TR829999800000000012345678' },
  { bankName: 'Örnek Katılım Bankası', iban: 'TR809999700000000087654321' },
];

export const company: Chapter = {
  name: 'company',
  async write(sample) {
    await sample.send(companyApi.updateCompany, { body: { bankAccounts: BANK_ACCOUNTS } });
    const salesRole = await sample.send(rolesApi.createRole, {
      body: {
        name: 'Satış Temsilcisi',
        description: 'Cari açar ve fatura keser; muhasebeyi görmez',
        level: 4,
        permissions: ['customers:*', 'sales:view', 'sales:create', 'products:view'],
      },
    });

    const people = [
      { name: 'Örnek İşletme Müdürü', mailbox: 'mudur', roleId: 'manager', isActive: true },
      { name: 'Örnek Depo Sorumlusu', mailbox: 'depo', roleId: 'supervisor', isActive: true },
      { name: 'Örnek Satış Temsilcisi', mailbox: 'satis', roleId: salesRole.id, isActive: true },
      { name: 'Örnek Stajyer', mailbox: 'stajyer', roleId: 'intern', isActive: false },
    ];
    for (const { mailbox, ...person } of people) {
      await sample.sendInternal(membersApi.addSampleMember, {
        body: { ...person, email: `${mailbox}@ornek-gida.example` },
      });
    }
  },
};
