import { randomUUID } from 'node:crypto';

export const demoRequest = (extra = {}) => ({
  name: 'Deneme Ziyaretçi',
  email: 'ziyaretci@example.com',
  phone: '0212 555 00 00',
  company: `Aday ${randomUUID().slice(0, 8)}`,
  employeeCount: '11-50',
  sector: 'insaat',
  ...extra,
});
