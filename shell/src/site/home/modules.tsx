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
import { useTranslate, type Words } from '../language';
import { RULED, Section } from '../parts/section';

const MODULES: [icon: LucideIcon, name: Words, text: Words][] = [
  [
    BookOpen,
    ['Finans ve Muhasebe', 'Finance and accounting'],
    [
      'Kasa, banka, çek-senet, mali tablolar ve denetimli ay sonu kapanışı.',
      'Cash, banks, cheques, financial statements and a checked month-end.',
    ],
  ],
  [
    ShoppingCart,
    ['Satın Alma ve Tedarik', 'Purchasing and supply'],
    [
      'Siparişten faturaya alışlar, gelen e-faturalar ve borç takibi.',
      'Purchases from order to invoice, incoming e-invoices and what you owe.',
    ],
  ],
  [
    Warehouse,
    ['Stok ve Depo', 'Stock and warehouse'],
    [
      'Depolar, barkodla sayım, stok hareketleri ve ortalama maliyet.',
      'Warehouses, barcode counts, stock moves and average cost.',
    ],
  ],
  [
    Handshake,
    ['Satış ve CRM', 'Sales and CRM'],
    [
      'Fırsat, teklif, sipariş, irsaliye, fatura ve cari ekstre.',
      'Opportunities, quotes, orders, deliveries, invoices and statements.',
    ],
  ],
  [
    Factory,
    ['Üretim Planlama', 'Production planning'],
    [
      'Reçeteler, iş emirleri, ihtiyaç planı ve mamul maliyeti.',
      'Recipes, work orders, a materials plan and the cost of finished goods.',
    ],
  ],
  [
    Users,
    ['İnsan Kaynakları ve Bordro', 'HR and payroll'],
    ['Personel kayıtları, izinler ve brütten nete bordro.', 'Employees, leave and gross-to-net payroll.'],
  ],
  [
    FolderKanban,
    ['Proje Yönetimi', 'Project management'],
    [
      'Proje takvimi ve bütçesi, görevler ve destek talepleri.',
      'Project timelines and budgets, tasks and support tickets.',
    ],
  ],
  [
    ChartColumn,
    ['Akıllı Raporlama ve İş Zekâsı', 'Smart reporting and BI'],
    [
      'Yönetim raporları ve dosya analizi; isteğe bağlı yapay zekâ yorumu.',
      'Management reports and file analysis, with optional AI commentary.',
    ],
  ],
  [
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
        {MODULES.map(([Icon, name, text]) => (
          <li key={name[0]} className="bg-surface p-6">
            <Icon aria-hidden strokeWidth={1.5} className="size-6 text-accent" />
            <h3 className="mt-4 text-base font-semibold">{t(...name)}</h3>
            <p className="mt-1 leading-6 text-muted">{t(...text)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
