import * as z from 'zod';
import { SUPER_ADMIN_ONLY } from '../kit/access';
import { defineEvent } from '../kit/events';
import { ById, Done, EmailInput, optional, text, Timestamp } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const EMPLOYEE_COUNTS = ['1-10', '11-50', '51-200', '201+'] as const;
export const EmployeeCount = z.enum(EMPLOYEE_COUNTS, 'Çalışan sayısını seçiniz');
export type EmployeeCount = z.infer<typeof EmployeeCount>;

export const Sector = z.enum(
  ['imalat', 'insaat', 'perakende', 'lojistik', 'eticaret', 'egitim', 'saglik', 'teknoloji', 'diger'],
  'Sektörünüzü seçiniz',
);
export type Sector = z.infer<typeof Sector>;

export const SECTOR_NAMES: Record<Sector, string> = {
  imalat: 'İmalat',
  insaat: 'İnşaat',
  perakende: 'Perakende',
  lojistik: 'Lojistik',
  eticaret: 'E-ticaret',
  egitim: 'Eğitim',
  saglik: 'Sağlık',
  teknoloji: 'Teknoloji',
  diger: 'Diğer',
};

export const DemoStatus = z.enum(['pending', 'contacted', 'completed', 'declined']);
export type DemoStatus = z.infer<typeof DemoStatus>;

export const DEMO_STATUS_NAMES: Record<DemoStatus, string> = {
  pending: 'Bekliyor',
  contacted: 'Görüşüldü',
  completed: 'Demo yapıldı',
  declined: 'Olumsuz',
};

export const DemoRequestInput = z.strictObject({
  name: text(100, 'Ad soyad gereklidir'),
  email: EmailInput,
  phone: text(30, 'Telefon numarası gereklidir').regex(
    /^\+?[\d ().-]{7,}$/,
    'Geçerli bir telefon numarası giriniz',
  ),
  company: text(200, 'Şirket adı gereklidir'),
  employeeCount: EmployeeCount,
  sector: Sector,
  message: optional(text(2000)),
});
export type DemoRequestInput = z.infer<typeof DemoRequestInput>;

export const DemoRequest = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    company: z.string(),
    employeeCount: EmployeeCount,
    sector: Sector,
    message: z.string().nullable(),
    status: DemoStatus,
    /** The operator's own note on the follow-up. */
    note: z.string().nullable(),
    createdAt: Timestamp,
  })
  .meta({ id: 'DemoRequest' });
export type DemoRequest = z.infer<typeof DemoRequest>;

export const DemoRequestChanges = z.strictObject({
  status: DemoStatus.optional(),
  note: optional(text(2000)),
});
export type DemoRequestChanges = z.infer<typeof DemoRequestChanges>;

export const demoRequestsApi = defineApi('admin', {
  requestDemo: {
    method: 'POST',
    path: '/demo-requests',
    summary: 'Asks for a demo; the sales inbox gets a mail',
    access: 'public',
    body: DemoRequestInput,
    reply: Done,
    status: 201,
  },
  listDemoRequests: {
    method: 'GET',
    path: '/demo-requests',
    summary: 'Lists demo requests; `q` searches name, company and e-mail',
    access: SUPER_ADMIN_ONLY,
    query: listQuery(['createdAt'], '-createdAt').extend({ status: DemoStatus.optional() }),
    reply: pageOf(DemoRequest),
  },
  updateDemoRequest: {
    method: 'PATCH',
    path: '/demo-requests/:id',
    summary: "Changes a demo request's status or note",
    access: SUPER_ADMIN_ONLY,
    params: ById,
    body: DemoRequestChanges,
    reply: DemoRequest,
  },
});

/** Announced on the platform's own stream, since a visitor has no company. */
export const DemoRequested = defineEvent('admin', 'demo.requested', DemoRequest.omit({ note: true }));
