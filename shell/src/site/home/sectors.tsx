import { SECTOR_NAMES, type Sector } from '@ta/contracts';
import {
  Cpu,
  Factory,
  GraduationCap,
  HardHat,
  HeartPulse,
  ShoppingBag,
  Store,
  Truck,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslate, type Words } from '../language';
import { Section } from '../parts/section';

export const SECTOR_WORDS: Record<Sector, Words> = {
  imalat: [SECTOR_NAMES.imalat, 'Manufacturing'],
  insaat: [SECTOR_NAMES.insaat, 'Construction'],
  perakende: [SECTOR_NAMES.perakende, 'Retail'],
  lojistik: [SECTOR_NAMES.lojistik, 'Logistics'],
  eticaret: [SECTOR_NAMES.eticaret, 'E-commerce'],
  egitim: [SECTOR_NAMES.egitim, 'Education'],
  saglik: [SECTOR_NAMES.saglik, 'Health'],
  teknoloji: [SECTOR_NAMES.teknoloji, 'Technology'],
  diger: [SECTOR_NAMES.diger, 'Other'],
};

const SECTORS: [Sector, LucideIcon, Words][] = [
  ['imalat', Factory, ['Malzeme stoğu ve maliyeti', 'Materials and their cost']],
  ['insaat', HardHat, ['Tevkifatlı faturalar', 'Invoices with VAT withholding']],
  ['perakende', Store, ['Barkodla, KDV dahil satış', 'Barcodes and VAT-inclusive prices']],
  ['lojistik', Truck, ['Vadeli hizmet faturaları', 'Service invoices on credit']],
  ['eticaret', ShoppingBag, ['API ile fatura ve stok', 'Invoices and stock over the API']],
  ['egitim', GraduationCap, ['Parça parça tahsilat', 'Payments in parts']],
  ['saglik', HeartPulse, ['Sarf malzemesi alımları', 'Purchases of consumables']],
  ['teknoloji', Cpu, ['Ürün ve hizmet aynı faturada', 'Goods and services on one invoice']],
];

export function Sectors(): ReactNode {
  const t = useTranslate();
  return (
    <Section
      id="sectors"
      label={t('Sektörler', 'Sectors')}
      title={t('Alan, satan, vade bekleyen herkes için', 'For everyone who buys, sells and waits to be paid')}
      lead={t(
        'Türkiye’de ticaret nasıl yapılıyorsa öyle: zincir iskonto, tevkifat, açık hesap.',
        'The way trade is done in Turkey: chained discounts, withholding and open accounts.',
      )}
      aside={null}
    >
      <ul className="grid gap-x-8 sm:grid-cols-2">
        {SECTORS.map(([sector, Icon, text]) => (
          <li key={sector} className="flex items-center gap-4 border-b py-4">
            <Icon aria-hidden strokeWidth={1.5} className="size-6 shrink-0 text-accent" />
            <div>
              <h3 className="text-base font-semibold">{t(...SECTOR_WORDS[sector])}</h3>
              <p className="text-muted">{t(...text)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
