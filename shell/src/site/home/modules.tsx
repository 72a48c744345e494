import { cx } from '@ta/ui';
import {
  BookOpen,
  ChartColumn,
  Factory,
  FileCheck,
  FolderKanban,
  Handshake,
  ShoppingCart,
  Users,
  Warehouse,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { BUILT } from '../content';
import { useTranslate, type Words } from '../language';
import { SoonMark } from '../parts/marks';
import { RULED, Section } from '../parts/section';

const MODULES: [key: keyof typeof BUILT, icon: LucideIcon, name: Words, text: Words][] = [
  [
    'accounting',
    BookOpen,
    ['Finans ve Muhasebe', 'Finance and accounting'],
    [
      'Kasa, banka, çek-senet, mali tablolar ve denetimli ay sonu kapanışı.',
      'Cash, banks, cheques, financial statements and a checked month-end.',
    ],
  ],
  [
    'purchasing',
    ShoppingCart,
    ['Satın Alma ve Tedarik', 'Purchasing and supply'],
    [
      'Alış faturaları, tedarikçi kartları ve borç takibi.',
      'Purchase invoices, suppliers and what you owe them.',
    ],
  ],
  [
    'stock',
    Warehouse,
    ['Stok ve Depo', 'Stock and warehouse'],
    [
      'Depolar, barkodla sayım, stok hareketleri ve ortalama maliyet.',
      'Warehouses, barcode counts, stock moves and average cost.',
    ],
  ],
  [
    'sales',
    Handshake,
    ['Satış ve CRM', 'Sales and CRM'],
    ['Satış faturaları, müşteri kartları ve cari ekstre.', 'Sales invoices, customers and their statements.'],
  ],
  [
    'production',
    Factory,
    ['Üretim Planlama', 'Production planning'],
    ['Reçeteler, üretim emirleri ve mamul maliyeti.', 'Recipes, work orders and the cost of finished goods.'],
  ],
  [
    'payroll',
    Users,
    ['İnsan Kaynakları ve Bordro', 'HR and payroll'],
    ['Personel kayıtları, izinler ve brütten nete bordro.', 'Employees, leave and gross-to-net payroll.'],
  ],
  [
    'projects',
    FolderKanban,
    ['Proje Yönetimi', 'Project management'],
    ['Projeler, görevler ve destek talepleri.', 'Projects, tasks and support tickets.'],
  ],
  [
    'bi',
    ChartColumn,
    ['Akıllı Raporlama ve İş Zekâsı', 'Smart reporting and BI'],
    [
      'Yönetim raporları ve yapay zekâ destekli dosya analizi.',
      'Management reports and AI-assisted file analysis.',
    ],
  ],
  [
    'eInvoice',
    FileCheck,
    ['e-Fatura ve e-Arşiv', 'e-Invoice and e-Archive'],
    [
      'UBL-TR dosyasını hazırlar; mühürleyip gönderen entegratörünüzdür.',
      'Prepares the UBL-TR file, for your integrator to seal and send.',
    ],
  ],
];

export function Modules(): ReactNode {
  const t = useTranslate();
  return (
    <Section
      id="modules"
      label={t('Modüller', 'Modules')}
      title={t(`${MODULES.length} modül, tek defter`, `${MODULES.length} modules, one set of books`)}
      lead={t(
        'Modüller aynı carileri, aynı ürünleri ve aynı hesap planını kullanır. Hiçbir şeyi iki kez yazmazsınız.',
        'The modules share the same customers, products and chart of accounts. Nothing is typed twice.',
      )}
    >
      <ul className={cx(RULED, 'md:grid-cols-3')}>
        {MODULES.map(([key, Icon, name, text]) => (
          <li key={key} className={cx('p-6', BUILT[key] ? 'bg-surface' : 'bg-canvas')}>
            <div className="flex items-center justify-between">
              <Icon
                aria-hidden
                strokeWidth={1.5}
                className={cx('size-6', BUILT[key] ? 'text-accent' : 'text-faint')}
              />
              <SoonMark of={key} />
            </div>
            <h3 className="mt-4 text-base font-semibold">{t(...name)}</h3>
            <p className="mt-1 leading-6 text-muted">{t(...text)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
